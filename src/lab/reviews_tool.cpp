// Checks reviews: their proofs and lines by a longer reading, and their marks and lessons by a
// stronger engine.

#include <fmt/core.h>

#include "base/files.hpp"
#include "coach/wording.hpp"
#include "engine/engine.hpp"
#include "evaluation/network_evaluator.hpp"
#include "lab/corpus.hpp"
#include "lab/opinion.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "records/reader.hpp"
#include "remote/analyser.hpp"
#include "report/annotation.hpp"
#include "report/stored_review.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kLongerReading = 20;
constexpr Seconds kPatienceWithJudge{600};
constexpr Score kTrueMistake{2.5};
constexpr Score kBlunder{10};

struct Share {
  int hits = 0;
  int all = 0;

  bool count(bool is_hit) {
    ++all;
    hits += is_hit ? 1 : 0;
    return is_hit;
  }
  void print(std::string_view what) const {
    if (all > 0) {
      print_line(fmt::format("{} of {} ({:.1f}%) {}", hits, all, 100.0 * hits / all, what));
    }
  }
};

// A longer reading that comes to no end contradicts nothing.
bool survives(const Game& game, const Finding& found, Evaluator& evaluator) {
  using enum Finding::Kind;
  const Question question = question_behind(found);
  const auto ask_after = [&](Move move, Point stone) {
    return ask(game, move, question, stone, found.is_about_a_cut() ? found.others.front() : kPass,
               evaluator, kLongerReading * allowance_of(question, Thoroughness::full));
  };
  const Move played = found.punishment.front();
  if (found.kind == takes_dead_stones || found.kind == defends_safe_stones) {
    return ask_after({played.color, kPass}, found.stones.front()).success <= Success::fails;
  }
  if (found.is_about_the_move() && contains(found.stones, played.point)) {
    const Answer answer = ask_after(played, played.point);
    return !answer.is_known() || answer.success == Success::succeeds;
  }
  return std::ranges::all_of(game.board().chains(), [&](const Points& chain) {
    if (!contains(found.stones, chain.front())) return true;
    if (question != Question::life && !contains(chain, found.stones.front())) return true;
    const Trial trial{question,
                      chain,
                      {},
                      ask_after(found.better.front(), chain.front()),
                      ask_after(played, chain.front())};
    return !trial.after_better.is_known() || !trial.after_played.is_known() ||
           trial.tells_moves_apart();
  });
}

class Audit {
 public:
  explicit Audit(const Arguments& arguments)
      : visits_{arguments.integer("visits", 1, kMostVisits)} {
    if (arguments.has("judge")) {
      judge_.emplace(remote::Launch{arguments.text("judge")}, kPatienceWithJudge);
    }
    if (arguments.has("searcher")) searcher_.emplace(remote::Launch{arguments.text("searcher")});
  }

  void add(const sgf::Tree& tree, const std::string& name) {
    const std::optional<Review> review =
        restored(engine_.blank_review(tree), review_in_record(tree));
    if (!whole_.count(review.has_value())) return print_line(name + ": no sound review");
    for (std::size_t index = 0; index < review->moves.size(); ++index) {
      check_claims(*review, index, name);
    }
    if (judge_) check_marks(*review, *judge_);
    if (searcher_) check_lessons(*review, *searcher_, name);
  }

  int finish() const {
    whole_.print("games have a review whose lines all replay legally");
    proved_.print("claims of proof survive a longer reading");
    read_.print("claims that were read out survive it");
    marked_.print("moves marked BM lose at least 2.5 points by the judge");
    blunders_.print("moves that lose 10 points by the judge are marked BM");
    lessons_.print(
        "lessons are borne out: the searcher finds their move 1.5 points better or more");
    return whole_.hits == whole_.all && proved_.hits == proved_.all ? 0 : 1;
  }

 private:
  void check_claims(const Review& review, std::size_t index, const std::string& name) {
    const MoveReview& move = review.moves[index];
    std::vector<Finding> findings = move.critique.findings;
    if (move.achievement) findings.push_back(*move.achievement);
    for (const Finding& found : findings) {
      if (found.certainty == Certainty::estimated) continue;
      Share& share = found.certainty == Certainty::proved ? proved_ : read_;
      if (!share.count(survives(review.before(index), found, evaluator_))) {
        print_line(fmt::format("{}, move {}: not confirmed: {}", name, move.number,
                               comment_on(review, move)));
      }
    }
  }

  void check_marks(const Review& review, remote::Engine& judge) {
    const auto black_lead = [&](std::size_t moves) {
      const Game game = review.before(moves);
      return lead_of(game.to_move(), raw_opinion(judge, game).lead);
    };
    Score before = black_lead(0);
    for (const MoveReview& move : review.moves) {
      const Score after = black_lead(move.number);
      const Score loss = lead_of(move.move.color, std::exchange(before, after) - after);
      const bool is_marked = move.critique.loss >= kBadLoss;
      if (is_marked) marked_.count(loss >= kTrueMistake);
      if (move.is_judged && loss >= kBlunder) blunders_.count(is_marked);
    }
  }

  void check_lessons(const Review& review, Analyser& searcher, const std::string& name) {
    for (const PlayerReview& player : review.players.values) {
      for (const Lesson& lesson : player.lessons) {
        const MoveReview& move = review.moves[lesson.move];
        const auto lead_after = [&](Move one) {
          const SearchTask task{.color = opponent(one.color), .budget = {.visits = visits_}};
          return -searcher.analyse(played_on(review.before(lesson.move), {one}), task).best().lead;
        };
        const Score loss = lead_after(move.critique.main().better.front()) - lead_after(move.move);
        if (lessons_.count(loss >= Score{1.5})) continue;
        print_line(fmt::format("{}, move {}: the searcher finds a loss of {}: {}", name,
                               move.number, to_string(loss), comment_on(review, move)));
      }
    }
  }

  int visits_;
  Models models_;
  Engine engine_{{}, models_};
  NetworkEvaluator evaluator_{models_.network()};
  std::optional<remote::Engine> judge_;
  std::optional<remote::KataAnalyser> searcher_;
  Share whole_;
  Share proved_;
  Share read_;
  Share marked_;
  Share blunders_;
  Share lessons_;
};

int run_reviews(const Arguments& arguments) {
  Audit audit{arguments};
  for (const std::filesystem::path& path : find_files(arguments.operands(), {".sgf"})) {
    show_progress(path.string());
    for (const sgf::Tree& tree : sgf::read_collection(read_file(path))) {
      audit.add(tree, path.string());
    }
  }
  return audit.finish();
}

}  // namespace

Tool reviews_tool() {
  return {"reviews",
          "REVIEWED_SGF_OR_FOLDER...",
          "Check the proofs, lines, marks and lessons of reviews",
          {{"judge", "COMMAND", "a GTP engine that knows kata-raw-nn, to check the marks"},
           {"searcher", "COMMAND", "one that knows kata-analyze, to check the lessons"},
           {"visits", "N", "of the searcher after each move", "300"}},
          run_reviews};
}

}  // namespace ponnuki::lab
