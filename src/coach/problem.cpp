#include "coach/problem.hpp"

#include "coach/fights.hpp"

namespace ponnuki {
namespace {

constexpr int kNodesOfMove = 150'000;
constexpr double kLeastHarm = 0.15;  // Of a solution's worth: a seki for a life is more.

Points around(const Points& stones, int margin, BoardSize size) {
  const auto [left, right] =
      std::ranges::minmax(stones, {}, [](Point one) { return one.column(); });
  const auto [bottom, top] = std::ranges::minmax(stones, {}, [](Point one) { return one.row(); });
  return rectangle(
      Point::at(std::max(left.column() - margin, 0), std::max(bottom.row() - margin, 0)),
      Point::at(std::min(right.column() + margin, size.columns - 1),
                std::min(top.row() + margin, size.rows - 1)));
}

// Reads what follows each move in one position.
class MoveReader {
 public:
  MoveReader(const Game& game, const Region& region, Color mover)
      : game_{game}, solver_{game, region}, mover_{mover} {}

  std::optional<Point> best_move() {
    Allowance allowance{kNodesOfMove};
    const Solution solution = solver_.solve(mover_, allowance);
    return solution.fate() == Fate::unknown ? std::nullopt : std::optional{solution.reading.move};
  }

  Solution after(Point move) {
    Allowance allowance{kNodesOfMove};
    return solver_.solve_after({{mover_, move}}, allowance);
  }

  Variation line_of(Point move, const Solution& reply) const {
    Points line = reply.reading.line;
    line.insert(line.begin(), move);
    const Variation legal = playable_line(game_, mover_, line);
    return legal.empty() ? Variation{{mover_, move}} : legal;
  }

  Critique compare(Point played, Point better) {
    const Solution worse = after(played);
    const Solution best = after(better);
    const double harm = worse.worth() - best.worth();
    if (worse.fate() == Fate::unknown || best.fate() == Fate::unknown || harm < kLeastHarm) {
      return {};
    }
    const auto answer = [&](Point move, const Solution& reply) {
      return Answer{reply.reading.success, line_of(move, reply), reply.is_seki, reply.is_proved};
    };
    const Points& group = solver_.region().group;
    const Trial trial{Question::life, group, {}, answer(better, best), answer(played, worse)};
    return {std::max(kBadLoss, Score{2 * harm * static_cast<double>(group.size())}),
            {finding_of(game_.board(), trial)}};
  }

 private:
  const Game& game_;
  LifeSolver solver_;
  Color mover_;
};

}  // namespace

std::optional<Points> problem_area(const Game& game) {
  Points stones;
  ByColor<bool> is_there;
  for (const auto [point, cell] : game.steps().front().setup) {
    if (!is_stone(cell)) continue;
    stones.push_back(point);
    is_there[color_of(cell)] = true;
  }
  if (!is_there[Color::black] || !is_there[Color::white]) return std::nullopt;
  const BoardSize size = game.size();
  if (2 * std::ssize(around(stones, 1, size)) > size.area()) return std::nullopt;
  const Points reach = around(stones, kReachOfMove + 1, size);
  const auto is_far = [&](const Step& step) {
    return step.move && !step.move->point.is_pass() && !contains(reach, step.move->point);
  };
  // A move or two elsewhere may be the mistake. With more, it is a game from a given position.
  if (std::ranges::count_if(game.steps(), is_far) > 2) return std::nullopt;
  return around(stones, 2, size);
}

std::optional<LifeProblem> LifeProblem::of(Game game, Evaluator& evaluator) {
  Color first = game.to_move();
  for (; game.move_count() > 0; game.undo()) {
    first = game.recent_move().value_or(Move{first, kPass}).color;
  }
  Allowance allowance{kNodesOfLife};
  const std::optional<Problem> found = Solver{game, evaluator}.find_problem(first, allowance);
  if (!found || !found->is_known() || found->move().is_pass()) return std::nullopt;
  // Where there is no such problem, the solver's search takes some open stones for one.
  const LifeProblem problem{found->with_move.defender, found->proof.stones};
  const Move key{first, found->move()};
  return game.is_legal(key) && problem.achievement(game, key, evaluator) ? std::optional{problem}
                                                                         : std::nullopt;
}

std::optional<Region> LifeProblem::region_in(const Game& game, Evaluator& evaluator) const {
  const auto standing =
      std::ranges::find(group_, stone(defender_), [&](Point stone) { return game.board()[stone]; });
  if (standing == group_.end()) return std::nullopt;
  return find_region(game.board(), {*standing}, Evidence{guess_ownership(game, evaluator)});
}

Critique LifeProblem::criticise(const Game& game, Move move, Evaluator& evaluator) const {
  const std::optional<Region> region = region_in(game, evaluator);
  if (!region) return {};
  MoveReader reader{game, *region, move.color};
  const std::optional<Point> best = reader.best_move();
  return best && game.is_legal({move.color, *best}) ? reader.compare(move.point, *best)
                                                    : Critique{};
}

std::optional<Finding> LifeProblem::achievement(const Game& game, Move move,
                                                Evaluator& evaluator) const {
  const std::optional<Region> region = region_in(game, evaluator);
  if (!region) return std::nullopt;
  const Critique of_pass = MoveReader{game, *region, move.color}.compare(kPass, move.point);
  if (of_pass.findings.empty()) return std::nullopt;
  return of_pass.main();
}

Exercise LifeProblem::exercise_for(const Game& game, const Critique& lesson,
                                   Evaluator& evaluator) const {
  const Finding& found = lesson.main();
  const auto [color, better] = found.better.front();
  Exercise made{{{found.better, {}, true}, {found.punishment, lesson, false}}};
  const Region region = region_in(game, evaluator).value();
  MoveReader reader{game, region, color};
  Points moves = game.board().all(Cell::empty);
  moves.push_back(kPass);
  for (const Point move : moves) {
    if (!game.is_legal({color, move})) {
      made.illegal.push_back(move);
      continue;
    }
    const bool is_elsewhere = !move.is_pass() && !region.inside[move];
    if (is_elsewhere || move == better || move == found.punishment.front().point) continue;
    const Solution reply = reader.after(move);
    if (reply.fate() == Fate::unknown) {
      made.unread.push_back(move);
    } else {
      const Critique critique = reader.compare(move, better);
      made.attempts.push_back({reader.line_of(move, reply), critique, critique.findings.empty()});
    }
  }
  return made;
}

}  // namespace ponnuki
