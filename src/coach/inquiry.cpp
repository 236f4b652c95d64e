#include "coach/inquiry.hpp"

#include "rules/flood.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {
namespace {

constexpr std::size_t kMostStakes = 3;
constexpr std::size_t kMostChainsOfStake = 3;
constexpr std::size_t kMostCuts = 3;
constexpr std::size_t kMostLibertiesOfPrey = 4;
constexpr int kNodesOfLocalSearch = 250;  // For each point of the board.

constexpr double kSwingOfCutStones = 0.75;
constexpr double kSettledOwnership = 0.7;

// Chased with ataris to the end, however far that is. Empty if the chain gets away.
Points ladder_line(FastBoard board, Point stone) {
  Reader reader = Reader::for_ladders();
  Points line;
  while (const std::optional<Point> atari = reader.attack(board, stone)) {
    board.play(line.emplace_back(*atari));
    if (board[stone] == Cell::empty) return line;
    if (board.liberty_count(stone) != 1) break;
    const Point escape = board.liberties(stone).only();
    if (!board.is_legal(escape)) return line;
    FastBoard fled = board;
    fled.play(escape);
    if (fled.liberty_count(stone) == 1) return line;
    board = fled;
    line.push_back(escape);
  }
  return {};
}

Answer read_capture(Solver& solver, Color first, Point stone, Allowance& allowance, Points& line) {
  const FastBoard board{solver.game(), first};
  const bool attacks = board[stone] == ponnuki::stone(opponent(first));
  if (attacks && board.liberty_count(stone) == 2) line = ladder_line(board, stone);
  if (line.size() > 1) return {Success::succeeds};
  const Reading reading = solver.capture({stone}, first, allowance, Advised::no);
  line = reading.line;
  return {reading.success};
}

Answer read_life(Solver& solver, Color first, Point stone, Allowance& allowance,
                 Thoroughness thoroughness, Points& line) {
  Solution solution = solver.read_life(stone, first, allowance);
  if (thoroughness == Thoroughness::full && !solution.is_proved) {
    Allowance more{std::int64_t{kNodesOfLocalSearch} * solver.game().size().area()};
    solution = solver.life(stone, first, more);
  }
  line = solution.reading.line;
  return {solution.reading.success, {}, solution.is_seki, solution.is_proved};
}

class Inquiry {
 public:
  Inquiry(const Game& game, const Comparison& comparison, Evaluator& evaluator,
          Thoroughness thoroughness)
      : game_{game},
        board_{game.board()},
        comparison_{comparison},
        evaluator_{evaluator},
        thoroughness_{thoroughness},
        played_{comparison.played.line.front()},
        after_played_{played_on(game, {played_}).board()},
        key_points_{comparison.better.move(), played_.point, comparison.played.reply()} {}

  Proofs run() && {
    std::vector<Stake> stakes = stakes_of(board_, comparison_);
    stakes.resize(std::min(stakes.size(), kMostStakes));
    for (const Stake& stake : stakes) try_stake(stake);
    for (const Color color : kColors) try_cuts(color);
    if (is_prey(played_.point) &&
        ask(played_, Question::capture, played_.point).success == Success::succeeds) {
      proofs_.played_stone = ask(played_, Question::capture, played_.point, Thoroughness::full);
    }
    if (const std::optional<Points> idle = idle_stones(board_, comparison_)) {
      const bool is_dead =
          comparison_.passed->ownership.mean(color_of(board_[idle->front()]), *idle) < 0;
      const bool is_short = board_.liberties(*idle).size() < kMostLibertiesOfPrey;
      proofs_.idle_stones =
          ask({played_.color, kPass}, is_dead && is_short ? Question::capture : Question::life,
              idle->front());
    }
    return std::move(proofs_);
  }

 private:
  Answer ask(Move move, Question question, Point stone, Thoroughness effort = Thoroughness::quick,
             Point other = kPass) const {
    return ponnuki::ask(game_, move, question, stone, other, evaluator_,
                        allowance_of(question, effort), effort);
  }

  Trial trial_at(Thoroughness effort, Question question, const Points& stones,
                 const Points& others = {}) const {
    const Point other = others.empty() ? kPass : others.front();
    Trial made{question, stones, others};
    made.after_played = ask(played_, question, stones.front(), effort, other);
    // Whatever the better move does, the opponent has gained nothing from the move played.
    if (made.after_played.success == Success::fails && question != Question::life) return made;
    made.after_better =
        ask(comparison_.better.line.front(), question, stones.front(), effort, other);
    return made;
  }

  // What is to be called read out has to survive a long reading, in any mistake.
  Trial trial(Question question, const Points& stones, const Points& others = {}) const {
    const Trial glance = trial_at(Thoroughness::quick, question, stones, others);
    return glance.tells_moves_apart() ? trial_at(Thoroughness::full, question, stones, others)
                                      : glance;
  }

  bool is_prey(Point stone) const {
    return is_stone(after_played_[stone]) &&
           after_played_.liberties(after_played_.chain(stone)).size() <= kMostLibertiesOfPrey;
  }

  bool is_in_reach(const Points& stones) const {
    return std::ranges::any_of(key_points_,
                               [&](Point key) { return is_within(kReachOfMove, key, stones); });
  }

  // Such stones can be captured too, but a pupil has to hear of their eyes.
  bool is_about_eyes(const Stake& stake) const {
    constexpr std::size_t kLargestEyeSpace = 8;
    const auto is_inside = [&](Point point) {
      return board_.size().contains(point) && board_[point] != stone(stake.color);
    };
    return board_.liberties(stake.chains.front()).size() > 1 &&
           std::ranges::any_of(key_points_, [&](Point key) {
             PointMap<bool> seen{};
             return is_within(1, key, stake.stones) && is_inside(key) &&
                    flood(key, is_inside, seen).size() <= kLargestEyeSpace;
           });
  }

  void try_stake(const Stake& stake) {
    std::size_t caught = 0;
    std::size_t tried = 0;
    for (const Points& chain : stake.chains) {
      if (!is_prey(chain.front()) || !is_in_reach(chain) || ++tried > kMostChainsOfStake) continue;
      if (proofs_.trials.emplace_back(trial(Question::capture, chain)).tells_moves_apart()) {
        caught += chain.size();
      }
    }
    const bool is_explained = 2 * caught > stake.stones.size() && !is_about_eyes(stake);
    if (is_explained || stake.stones.size() < kLeastGroup || !is_in_reach(stake.stones)) return;

    Trial life = trial_at(stake.changes_hands() ? thoroughness_ : Thoroughness::quick,
                          Question::life, stake.chains.front());
    // A proof speaks of one chain, so each that is to be named with it needs its own.
    const auto is_proof = [](const Trial& one) {
      return one.tells_moves_apart() && one.after_played.is_proved && one.after_better.is_proved;
    };
    for (const Points& chain : std::span{stake.chains}.subspan(1)) {
      if (!is_proof(life)) break;
      const Trial same = trial_at(thoroughness_, Question::life, chain);
      if (is_proof(same) && same.after_played.success == life.after_played.success &&
          same.after_better.success == life.after_better.success) {
        life.stones.insert(life.stones.end(), chain.begin(), chain.end());
      }
    }
    proofs_.trials.push_back(std::move(life));
  }

  // Whether a stone here would join the chains, or leave a gap of one point.
  bool is_in_gap(Point point, const Points& one, const Points& other) const {
    const auto steps_to = [&](const Points& chain) {
      const Points liberties = board_.liberties(chain);
      if (contains(liberties, point)) return 0;
      return std::ranges::any_of(point.neighbours(),
                                 [&](Point near) { return contains(liberties, near); })
                 ? 1
                 : 3;
    };
    return steps_to(one) + steps_to(other) <= 1;
  }

  // The better move stands between the stones, and so does the cut that it forestalls or makes.
  void try_cuts(Color color) {
    const Point key = comparison_.better.move();
    if (!is_within(1, comparison_.played.reply(), {key}) ||
        !comparison_.is_explained_by(comparison_.gain_around({key}, board_.size()))) {
      return;
    }
    std::vector<Points> chains = board_.chains();
    std::erase_if(chains, [&](const Points& chain) {
      return board_[chain.front()] != stone(color) || !is_within(2, key, chain);
    });
    for (Points& chain : chains) {
      std::ranges::stable_sort(chain, {}, [&](Point stone) { return king_moves(stone, key); });
    }
    std::ranges::stable_sort(chains, {}, [&](const Points& chain) {
      return std::pair{king_moves(chain.front(), key), -std::ssize(chain)};
    });
    std::size_t tried = 0;
    for (auto one = chains.begin(); one != chains.end() && is_within(1, key, *one); ++one) {
      for (auto other = one + 1; other != chains.end(); ++other) {
        const double swing = std::max(comparison_.swing(*one), comparison_.swing(*other));
        if (!is_in_gap(key, *one, *other) || swing < kSwingOfCutStones) continue;
        if (++tried > kMostCuts) return;
        proofs_.trials.push_back(trial(Question::connection, *one, *other));
      }
    }
  }

  const Game& game_;
  const Board& board_;
  const Comparison& comparison_;
  Evaluator& evaluator_;
  Thoroughness thoroughness_;
  Move played_;
  Board after_played_;
  Points key_points_;
  Proofs proofs_;
};

}  // namespace

bool Trial::tells_moves_apart() const {
  if (!after_better.is_known() || after_played.success < after_better.success) return false;
  // A capture or a cut in ko is too much to read with the likely moves alone.
  if (question != Question::life) {
    return after_played.success == Success::succeeds && after_better.success == Success::fails;
  }
  return after_played.success > after_better.success &&
         (after_played.success == Success::succeeds || after_better.success == Success::fails);
}

Question question_behind(const Finding& found) {
  if (found.certainty == Certainty::proved) return Question::life;
  return found.is_about_a_cut() ? Question::connection : Question::capture;
}

int allowance_of(Question question, Thoroughness thoroughness) {
  if (question == Question::life) return thoroughness == Thoroughness::quick ? 5000 : 25'000;
  return thoroughness == Thoroughness::quick ? 3000 : 100'000;
}

Answer ask(const Game& game, Move move, Question question, Point stone, Point other,
           Evaluator& evaluator, int nodes, Thoroughness thoroughness) {
  Solver solver{played_on(game, {move}), evaluator};
  const Board& board = solver.game().board();
  if (board[stone] == Cell::empty || board[other] == Cell::empty) {
    const bool is_own = game.board()[stone] == ponnuki::stone(move.color);
    return {is_own ? Success::succeeds : Success::fails, {move}, false, true};
  }
  const Color first = opponent(move.color);
  Allowance allowance{nodes};
  Points line;
  Answer answer;
  if (question == Question::connection) {
    const Reading reading = solver.connection(stone, other, first, allowance, Advised::no);
    answer.success = reading.success;
    line = reading.line;
  } else {
    answer = question == Question::capture
                 ? read_capture(solver, first, stone, allowance, line)
                 : read_life(solver, first, stone, allowance, thoroughness, line);
  }
  // After a pass, a side has given up.
  line.erase(std::ranges::find(line, kPass), line.end());
  answer.line = playable_line(solver.game(), first, line);
  answer.line.insert(answer.line.begin(), move);
  return answer;
}

Proofs inquire(const Game& game, const Comparison& comparison, Evaluator& evaluator,
               Thoroughness thoroughness) {
  return Inquiry{game, comparison, evaluator, thoroughness}.run();
}

std::optional<Points> idle_stones(const Board& board, const Comparison& comparison) {
  const Point move = comparison.played.move();
  if (move.is_pass() || !comparison.passed) return std::nullopt;
  const Color mover = comparison.mover();
  const Ownership& anyway = comparison.passed->ownership;
  // The move has to be worth next to nothing, and least of all where it is played.
  const Score size = comparison.played.lead - comparison.passed->lead;
  const Comparison effect{*comparison.passed, comparison.played};
  if (size.points() > std::max(3.0, comparison.loss.points() / 4) ||
      effect.gain_around({move}, board.size()).points() >
          std::max(2.5, comparison.loss.points() / 4)) {
    return std::nullopt;
  }
  const bool is_own_ground = anyway.of(mover, move) > 0;
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [&](const Points& chain) {
    const double owned = anyway.mean(mover, chain);
    if (board[chain.front()] != stone(mover)) {
      return owned < kSettledOwnership || !contains(board.liberties(chain), move);
    }
    if (!is_within(1, move, chain)) return true;
    if (is_own_ground) {
      return owned < kSettledOwnership || anyway.of(mover, move) < kSettledOwnership;
    }
    return !contains(board.liberties(chain), move) || !comparison.loses_either_way(chain) ||
           std::max(owned, comparison.played.ownership.mean(mover, chain)) > -kSettledOwnership;
  });
  if (chains.empty()) return std::nullopt;
  return in_reading_order(std::ranges::max(chains, {}, [&](const Points& chain) {
    return std::pair{board[chain.front()] != stone(mover), chain.size()};
  }));
}

}  // namespace ponnuki
