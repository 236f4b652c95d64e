#include "coach/review.hpp"

#include <atomic>
#include <future>
#include <numeric>

#include "base/error.hpp"
#include "coach/lessons.hpp"
#include "coach/remarks.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

// The usual visits of a first look, times the board's points.
constexpr int kVisitsTimesArea = 12'000;
constexpr int kMostUsualVisits = 200;

// Suspects get a second look that is this much longer, as long as they are no more than this share
// of the moves. If there are more, each gets less.
constexpr double kSecondLook = 4;
constexpr double kShareOfSuspects = 0.12;
constexpr Score kSuspectLoss{1.5};

// In a fight the search's favourite is often the move that it misreads, so this share of the
// leads' deviation is taken off a loss.
constexpr double kBenefitOfDoubt = 0.2;

// By how much the ownership of stones must differ between two lines for a remark on them.
constexpr double kTellingSwing = 0.5;
constexpr double kLeastHope = -0.15;
constexpr double kMostPointsOfStone = 7;

// Moves are judged by points, so the search has to go for points.
constexpr float kMarginShare = 0.8F;

constexpr int kCandidatesForPraise = 10;

struct Look {
  Candidate best;
  Color color;
  Ownership ownership;
  Score deviation = {};  // Of the leads that the search has met.
  Score margin = {};     // Of the best move over the next.

  Score lead_for(Color side) const { return side == color ? best.lead : -best.lead; }
};

Budget longer(Budget budget, double factor) {
  if (budget.visits) {
    budget.visits = static_cast<int>(std::min<double>(*budget.visits * factor, kMostVisits));
  }
  if (budget.usual) budget.usual = budget.longest = *budget.usual * factor;
  return budget;
}

class Reviewer {
 public:
  Reviewer(const Game& game, const sgf::Record& record, const ReviewTask& task,
           const Evaluator& evaluator)
      : task_{task},
        evaluator_{evaluator},
        budget_{task.budget.value_or(
            Budget{.visits = std::min(kVisitsTimesArea / game.size().area(), kMostUsualVisits)})},
        review_{game, {}, {}, task.only} {
    std::size_t step = 0;
    for (const sgf::Record::Event& event : record.events) {
      if (!event.move) continue;
      while (!game.steps()[++step].move) {
      }
      const int number = static_cast<int>(review_.moves.size()) + 1;
      review_.moves.push_back({*event.move, number, step, event.depth});
    }
    studies_.resize(review_.moves.size());
  }

  Review run() && {
    std::vector<std::size_t> all(studies_.size());
    std::iota(all.begin(), all.end(), 0);
    for_each(all, 0, 0.35, [&](std::size_t index, Evaluator& evaluator) {
      look_after(index, budget_, evaluator);
    });
    for_each(all, 0.35, 0.55,
             [&](std::size_t index, Evaluator& evaluator) { first_look(index, evaluator); });

    std::vector<std::size_t> suspects = all;
    std::erase_if(suspects, [&](std::size_t index) { return !is_suspect(index); });
    const double share = static_cast<double>(suspects.size()) / static_cast<double>(all.size() + 1);
    const Budget budget = longer(
        budget_, std::clamp(kSecondLook * kShareOfSuspects / (share + 1e-9), 1.5, kSecondLook));
    for_each(suspects, 0.55, 0.9, [&](std::size_t index, Evaluator& evaluator) {
      second_look(index, budget, evaluator);
    });

    std::vector<std::size_t> mistakes = all;
    std::erase_if(mistakes, [&](std::size_t index) { return !review_.moves[index].is_mistake(); });
    for_each(mistakes, 0.9, 0.98,
             [&](std::size_t index, Evaluator& evaluator) { explain(index, evaluator); });
    for_each(candidates_for_praise(), 0.98, 1,
             [&](std::size_t index, Evaluator& evaluator) { praise(index, evaluator); });
    choose_lessons(review_);
    return std::move(review_);
  }

 private:
  struct Study {
    Look after_played;
    Ownership after_better;
    Score margin;  // If the move played was the best.
  };

  // Each task writes only to what belongs to its own move.
  void for_each(const std::vector<std::size_t>& indexes, double from, double to,
                const std::function<void(std::size_t, Evaluator&)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto work_on = [&](bool reports) {
      const std::unique_ptr<Evaluator> evaluator = evaluator_.sibling();
      for (std::size_t at = 0; (at = next++) < indexes.size() && !task_.stop.stop_requested();) {
        if (reports && task_.progress) {
          task_.progress(from + (to - from) * static_cast<double>(at) /
                                    static_cast<double>(indexes.size()));
        }
        work(indexes[at], *evaluator);
      }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < task_.threads; ++thread) {
      helpers.push_back(std::async(std::launch::async, work_on, false));
    }
    work_on(true);
    for (std::future<void>& helper : helpers) helper.get();
    if (task_.stop.stop_requested()) throw InputError{"interrupted"};
  }

  Game before(std::size_t index) const {
    Game game = review_.game;
    while (game.move_count() > static_cast<int>(index)) game.undo();
    return game;
  }

  Look look(const Game& game, Color color, const Budget& budget, Evaluator& evaluator) const {
    const SearchTask search{.color = color,
                            .budget = budget,
                            .seed = scramble(task_.seed + budget.visits.value_or(0)),
                            .stop = task_.stop};
    SearchParams params = task_.params;
    params.margin_share = kMarginShare;
    const Analysis analysis = TreeSearch{evaluator, params}.analyse(game, search);
    Look seen{analysis.best(), color, analysis.ownership, analysis.lead_deviation};
    if (analysis.candidates.size() > 1 && analysis.candidates[1].visits > 0) {
      seen.margin = seen.best.lead - analysis.candidates[1].lead;
    }
    return seen;
  }

  Look look_after(Game game, Move move, const Budget& budget, Evaluator& evaluator) const {
    game.play(move);
    return look(game, opponent(move.color), budget, evaluator);
  }

  void look_after(std::size_t index, const Budget& budget, Evaluator& evaluator) {
    MoveReview& reviewed = review_.moves[index];
    const Look& seen = studies_[index].after_played =
        look_after(before(index), reviewed.move, budget, evaluator);
    reviewed.black_lead = seen.lead_for(Color::black);
    reviewed.black_win_rate =
        seen.color == Color::black ? seen.best.win_rate : 1 - seen.best.win_rate;
  }

  void first_look(std::size_t index, Evaluator& evaluator) {
    const MoveReview& reviewed = review_.moves[index];
    if (task_.only && task_.only != reviewed.move.color) return;
    const MoveReview* last = index > 0 ? &review_.moves[index - 1] : nullptr;
    const bool follows = last != nullptr && last->step + 1 == reviewed.step &&
                         last->move.color != reviewed.move.color;
    const Look choice = follows ? studies_[index - 1].after_played
                                : look(before(index), reviewed.move.color, budget_, evaluator);
    compare(index, choice, budget_, evaluator);
  }

  // A large chance that the player's move before missed too has been seen twice already.
  bool is_suspect(std::size_t index) const {
    const MoveReview& move = review_.moves[index];
    if (move.loss < kBadLoss || index < 2) return move.loss >= kSuspectLoss;
    const MoveReview& earlier = review_.moves[index - 2];
    return earlier.loss < kBadLoss || earlier.better.front() != move.better.front() ||
           move.loss.points() > kMuchWorse * earlier.loss.points();
  }

  void second_look(std::size_t index, const Budget& budget, Evaluator& evaluator) {
    const MoveReview& reviewed = review_.moves[index];
    const Look choice = look(before(index), reviewed.move.color, budget, evaluator);
    if (choice.best.move != reviewed.move.point) look_after(index, budget, evaluator);
    compare(index, choice, budget, evaluator);
  }

  // Both moves are judged by a search of the same length after them, so that its bias cancels.
  void compare(std::size_t index, const Look& choice, const Budget& budget, Evaluator& evaluator) {
    MoveReview& reviewed = review_.moves[index];
    Study& study = studies_[index];
    const Color color = reviewed.move.color;
    reviewed.loss = {};
    if (choice.best.move == reviewed.move.point) {
      study.margin = choice.margin;
      return;
    }
    const Look other = look_after(before(index), {color, choice.best.move}, budget, evaluator);
    // The first search has seen the better move too, and two figures err less than one.
    const Score expected = std::min(other.lead_for(color),
                                    Score{(other.lead_for(color) + choice.best.lead).points() / 2});
    const Score doubt{kBenefitOfDoubt *
                      std::max(other.deviation, study.after_played.deviation).points()};
    reviewed.loss = std::max(expected - study.after_played.lead_for(color) - doubt, Score{});
    reviewed.better = other.best.variation;
    reviewed.better.insert(reviewed.better.begin(), choice.best.move);
    study.after_better = other.ownership;
  }

  void explain(std::size_t index, Evaluator& evaluator) {
    MoveReview& reviewed = review_.moves[index];
    const Study& study = studies_[index];
    const Game game = before(index);
    const Move move = reviewed.move;
    reviewed.better = legal_part(game, move.color, reviewed.better);
    const Outcomes outcomes{
        study.after_better, study.after_played.ownership, {reviewed.better.front(), move.point}};
    reviewed.place_of_loss = place_of_loss(game.size(), move.color, outcomes);
    reviewed.stake = stones_lost(game.board(), move.color, outcomes);
    if (!game.is_legal(move)) return;
    const Relevance changes_hands = [&](const Points& stones) {
      const double kept = study.after_better.mean(move.color, stones);
      // A stone or two do not explain a large loss.
      const double most_points = kMostPointsOfStone * static_cast<double>(stones.size() + 1);
      return kept > kLeastHope &&
             kept - study.after_played.ownership.mean(move.color, stones) >= kTellingSwing &&
             most_points >= reviewed.loss.points();
    };
    std::optional<Remark>& remark = reviewed.remark;
    remark = find_harm(game, move, evaluator, changes_hands);
    if (!remark) {
      remark = find_omission(game, move, reviewed.better.front(), evaluator, changes_hands);
    }
    if (remark) return;
    // The solver can only estimate a group in the open, so the better line has to bear it out.
    remark = find_waste(game, move, evaluator);
    if (remark && (study.after_better.mean(move.color, remark->stones) > 0) !=
                      (remark->kind == Remark::Kind::adds_to_safe_group)) {
      remark.reset();
    }
  }

  static Points legal_part(Game game, Color mover, const Points& line) {
    constexpr std::size_t kLongestLine = 7;
    Points legal;
    for (const Point move : line) {
      const bool trails_off = move.is_pass() && !legal.empty();
      if (legal.size() == kLongestLine || trails_off || !game.is_legal({mover, move})) break;
      legal.push_back(move);
      game.play({mover, move});
      mover = opponent(mover);
    }
    return legal;
  }

  // Each side's best moves that stand out most from the next best.
  std::vector<std::size_t> candidates_for_praise() const {
    std::vector<std::size_t> indexes(studies_.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, std::greater{},
                             [&](std::size_t index) { return studies_[index].margin; });
    ByColor<int> taken;
    std::erase_if(indexes, [&](std::size_t index) {
      const Move move = review_.moves[index].move;
      return move.point.is_pass() || studies_[index].margin < kDoubtfulLoss ||
             ++taken[move.color] > kCandidatesForPraise / 2;
    });
    return indexes;
  }

  void praise(std::size_t index, Evaluator& evaluator) {
    MoveReview& reviewed = review_.moves[index];
    reviewed.is_good = true;
    // Stones that escape a capture only to die later were not saved.
    const Relevance ends_up_ours = [&](const Points& stones) {
      return studies_[index].after_played.ownership.mean(reviewed.move.color, stones) >
             kTellingSwing;
    };
    reviewed.remark = find_achievement(before(index), reviewed.move, evaluator, ends_up_ours);
  }

  const ReviewTask& task_;
  const Evaluator& evaluator_;
  Budget budget_;
  Review review_;
  std::vector<Study> studies_;
};

}  // namespace

Review review_game(const Game& game, const sgf::Record& record, const ReviewTask& task,
                   const Evaluator& evaluator) {
  return Reviewer{game, record, task, evaluator}.run();
}

}  // namespace ponnuki
