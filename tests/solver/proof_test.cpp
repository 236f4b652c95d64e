#include <map>
#include <set>

#include "base/random.hpp"
#include "rules/diagram.hpp"
#include "rules/flood.hpp"
#include "solver/exhaustive.hpp"
#include "solver/replay.hpp"
#include "solver/solver.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

#ifdef PONNUKI_SANITIZED
constexpr bool kIsSanitized = true;
#else
constexpr bool kIsSanitized = false;
#endif

// White stones in a black wall, which has its two eyes in the top right corner.
struct Enclosure {
  Board board;
  Points points;  // That are not the wall's.
  Point target;
};

Board solid_wall(BoardSize size) {
  Board board{size};
  for (const Point point : size.points()) board.set(point, Cell::black);
  board.set(Point::at(size.columns - 1, size.rows - 1), Cell::empty);
  board.set(Point::at(size.columns - 3, size.rows - 1), Cell::empty);
  return board;
}

Game game_on(const Board& board) {
  Game game{board.size()};
  game.set_up(difference(game.board(), board), Color::black);
  return game;
}

bool has_smothered_chain(const Board& board) {
  return std::ranges::any_of(board.chains(),
                             [&](const Points& chain) { return board.liberties(chain).empty(); });
}

void check_against_exhaustive_search(const Enclosure& enclosure) {
  const auto& [board, points, target] = enclosure;
  const Game game = game_on(board);
  INFO(draw_game(game));
  const std::optional<Region> region = find_chain_region(board, target, Evidence{});
  REQUIRE(region);
  LifeSolver solver{game, *region};
  const Exhaustive truth{board, points, target};
  for (const Color first : kColors) {
    Allowance allowance{1'000'000};
    const Solution solution = solver.solve(first, allowance);
    INFO(name(first), " first plays ", to_string(solution.reading.line));
    REQUIRE(solution.is_proved);
    const bool wins = solution.reading.success >= Success::ko;
    CHECK(truth.is_captured(first) == (wins == (first == Color::black)));
    if (wins) {
      CHECK(truth.is_captured_after({{first, solution.reading.move}}) == (first == Color::black));
    }
  }
}

// Every connected shape of up to this many points, moved as far down and left as it goes.
std::set<Points> shapes_up_to(std::size_t largest) {
  const auto normal = [](Points shape) {
    const int left = std::ranges::min(shape, {}, &Point::column).column();
    const int bottom = std::ranges::min(shape, {}, &Point::row).row();
    for (Point& point : shape) point = point.shifted(-left, -bottom);
    std::ranges::sort(shape);
    return shape;
  };
  std::set<Points> shapes{{Point::at(0, 0)}};
  for (std::size_t size = 1; size < largest; ++size) {
    for (const Points& shape : std::set{shapes}) {
      for (const Point near :
           adjacent(shape, [&](Point point) { return !contains(shape, point); })) {
        Points grown = shape;
        grown.push_back(near);
        shapes.insert(normal(grown));
      }
    }
  }
  return shapes;
}

// How the shape meets the edges and itself, which is all that can matter to its life.
std::vector<int> signature(const Points& shape, BoardSize size) {
  std::vector<int> marks;
  for (const Point point : shape) {
    int mark = size.line(point) == 1 ? 1 : 0;
    for (const Point near : point.neighbours()) {
      const auto is_part = [&](Point other) { return contains(shape, other); };
      if (is_part(near)) mark += 2 << 3 * std::ranges::count_if(near.neighbours(), is_part);
      if (!size.contains(near)) mark += 1 << 20;
    }
    marks.push_back(mark);
  }
  std::ranges::sort(marks);
  return marks;
}

Enclosure eye_space(const Points& shape, BoardSize size) {
  Enclosure enclosure{solid_wall(size), shape, kPass};
  for (const Point point : shape) {
    for (const Point near : rectangle(point.shifted(-1, -1), point.shifted(1, 1))) {
      if (!size.contains(near) || contains(enclosure.points, near)) continue;
      enclosure.board.set(near, Cell::white);
      enclosure.points.push_back(near);
    }
  }
  for (const Point point : shape) enclosure.board.set(point, Cell::empty);
  enclosure.target = std::ranges::max(enclosure.points);
  return enclosure;
}

TEST_CASE("every eye space of up to seven points, in the corner, on the side and in the centre") {
  constexpr BoardSize kSize{13, 13};
  std::set<std::vector<int>> seen;
  for (const Points& shape : shapes_up_to(7)) {
    for (const auto& [right, up] : {std::pair{0, 0}, {2, 0}, {2, 2}}) {
      Points placed = shape;
      for (Point& point : placed) point = point.shifted(right, up);
      // Sanitizers are slow, so they get one shape of each kind.
      if (seen.insert(signature(placed, kSize)).second || !kIsSanitized) {
        check_against_exhaustive_search(eye_space(placed, kSize));
      }
    }
  }
  CHECK(seen.size() > 100);
}

// A white chain around the corner or along the side, with anything at all in the rest of the box.
std::optional<Enclosure> random_enclosure(Random& random) {
  Enclosure enclosure{solid_wall({9, 7}), {}, kPass};
  const int left = random.below(2);
  const int width = 3 + random.below(3) + left;
  const int height = width < 5 ? 2 + random.below(2) : 2;
  enclosure.target = Point::at(left + width / 2, height);
  for (const Point point : rectangle(Point::at(left, 0), Point::at(left + width - 1, height))) {
    const bool is_rim = point.row() == height || point.column() == left + width - 1 ||
                        (left > 0 && point.column() == left);
    const std::array odds = is_rim ? std::array{0.12F, 0.08F, 0.8F} : std::array{0.7F, 0.2F, 0.1F};
    enclosure.board.set(
        point, point == enclosure.target ? Cell::white : static_cast<Cell>(random.weighted(odds)));
    enclosure.points.push_back(point);
  }
  const Board& board = enclosure.board;
  const std::size_t changeable = enclosure.points.size() - board.chain(enclosure.target).size();
  if (changeable > 9 || has_smothered_chain(board)) return std::nullopt;
  return enclosure;
}

TEST_CASE("random enclosed positions") {
  Random random{1};
  for (int checked = 0; checked < 150;) {
    if (const std::optional<Enclosure> enclosure = random_enclosure(random)) {
      check_against_exhaustive_search(*enclosure);
      ++checked;
    }
  }
}

// Stones of both colours at random, mostly White's, on all the points that may be played.
struct Scramble {
  Board board;
  Points points;
};

// A whole board, a box inside a black wall, or one between a black wall and a white one.
Scramble random_scramble(Random& random) {
  constexpr std::string_view kGrounds[]{"..../..../....",
                                        "...../...../.....",
                                        "......./.......",
                                        "XXXXXXXXXb/........XX/........Xb",
                                        "XXXXXXb/.....XX/.....Xb/.....XX",
                                        "XXXXXXXXb/X......XX/X......Xb/X......XX",
                                        "wOOOOXXXXb/OO......XX/wO......Xb",
                                        "wOOOXXXXb/OO.....XX/OO.....XX/wO.....Xb"};
  const std::string_view ground = kGrounds[random.below(std::ssize(kGrounds))];
  Scramble scramble{diagram(ground).board(), {}};
  const Ownership walls = drawn_evidence(ground).ownership;
  for (const Point point : scramble.board.size().points()) {
    if (walls.black[point] == 0) scramble.points.push_back(point);
  }
  const std::array odds{0.3F, 0.1F + 0.2F * random.fraction(), 0.55F};
  do {
    for (const Point point : scramble.points) {
      scramble.board.set(point, static_cast<Cell>(random.weighted(odds)));
    }
  } while (has_smothered_chain(scramble.board));
  return scramble;
}

struct Checked {
  int claims = 0;
  int refutations = 0;
};

// Puts the solver's questions about one position, and counts the claims that it could check.
class CrossExamination {
 public:
  CrossExamination(const Scramble& scramble, Random& random)
      : scramble_{scramble}, solver_{game_on(scramble.board), evaluator_} {
    // No proof may lean on what the evaluator believes.
    for (const Points& chain : scramble.board.chains()) {
      const float belief = 2 * random.fraction() - 1;
      for (const Point stone : chain) evaluator_.owners.black[stone] = belief;
    }
  }

  Checked run() && {
    INFO(draw_game(solver_.game()));
    for (const Points& chain : scramble_.board.chains()) {
      if (truth_of(chain.front()) == nullptr) continue;
      Allowance allowance{kNodes};
      const Problem problem = solver_.problem(chain.back(), Color::black, allowance);
      REQUIRE(contains(problem.proof.stones, chain.back()));
      check(problem.with_move, problem.proof.stones);
      check(problem.without_move, problem.proof.stones);
      check_refutations(problem);
    }
    for (const Color color : kColors) {
      Allowance allowance{4 * kNodes};
      const std::optional<Problem> problem = solver_.find_problem(color, allowance);
      if (!problem) continue;
      check(problem->with_move, problem->proof.stones);
      if (problem->move().is_pass()) check(problem->without_move, problem->proof.stones);
      check_refutations(*problem);
    }
    return checked_;
  }

 private:
  static constexpr int kNodes = 3000;
  static constexpr std::size_t kMostPositions = 20'000;

  // None for a wall, or if too many positions can arise.
  const Exhaustive* truth_of(Point stone) {
    const Points chain = scramble_.board.chain(stone);
    const auto is_playable = [&](Point point) { return contains(scramble_.points, point); };
    if (!std::ranges::all_of(chain, is_playable)) return nullptr;
    const Point head = std::ranges::min(chain);
    const Exhaustive& truth =
        truths_.try_emplace(head, scramble_.board, scramble_.points, head, kMostPositions)
            .first->second;
    return truth.is_complete() ? &truth : nullptr;
  }

  void check(const Solution& solution, const Points& stones) {
    if (!solution.is_proved) return;
    const Move first{solution.first, solution.reading.move};
    const bool wins = solution.reading.success >= Success::ko;
    const bool is_captured = wins != (first.color == solution.defender);
    std::set<const Exhaustive*> checked{nullptr};
    for (const Point stone : stones) {
      const Exhaustive* truth = truth_of(stone);
      if (!checked.insert(truth).second) continue;
      INFO(name(first.color), " plays ", to_string(first.point), " about ", to_string(stone));
      CHECK(truth->is_captured(first.color) == is_captured);
      if (wins) CHECK(truth->is_captured_after({first}) == is_captured);
      ++checked_.claims;
    }
  }

  void check_refutations(const Problem& problem) {
    const Proof& proof = problem.proof;
    check_replays(solver_.game(), proof);
    const Solution* claim = problem.claim();
    if (claim == nullptr || !claim->is_proved) return;
    // The exhaustive search knows neither ko threats nor what an attacker gains by a seki.
    const bool fails = claim->reading.success == Success::fails;
    if (claim->reading.success == Success::ko_with_threat || (fails && claim->is_seki)) return;
    const bool is_captured = fails == (claim->first == claim->defender);
    for (const auto& [attempt, answer] : proof.refutations) {
      Variation line = proof.line_to(attempt);
      line.push_back(answer.empty() ? Move{opponent(attempt.color), kPass} : answer.front());
      INFO(name(attempt.color), " tries ", to_string(attempt.point));
      for (const Point stone : proof.stones) {
        const Exhaustive* truth = truth_of(stone);
        const auto in_truth = truth == nullptr ? std::nullopt : truth->is_captured_after(line);
        if (!in_truth) continue;
        CHECK(*in_truth == is_captured);
        ++checked_.refutations;
      }
    }
  }

  const Scramble& scramble_;
  ScriptedEvaluator evaluator_;
  Solver solver_;
  std::map<Point, Exhaustive> truths_;
  Checked checked_;
};

// The option --rand-seed gives other positions.
TEST_CASE("in random positions, a proof and its refutations are true of every stone named") {
  constexpr int kPositions = kIsSanitized ? 20 : 250;
  Random random{doctest::getContextOptions()->rand_seed};
  Checked total;
  for (int position = 0; position < kPositions; ++position) {
    const Checked checked = CrossExamination{random_scramble(random), random}.run();
    total.claims += checked.claims;
    total.refutations += checked.refutations;
  }
  CHECK(total.claims > 2 * kPositions);
  CHECK(total.refutations > kPositions);
}

TEST_CASE("a diagram that is proved for one first move only still names the stones that live") {
  const Board board = diagram("OX.X.O./..O.OO.").board();
  Random random{1};
  int claims = 0;
  for (int belief = 0; belief < (kIsSanitized ? 1 : 6); ++belief) {
    claims += CrossExamination{{board, board.size().points()}, random}.run().claims;
  }
  CHECK(claims > 0);
}

// White has four liberties, and so has Black, by a big eye with a white stone in it.
TEST_CASE("a stone inside a big eye is part of the race, however sure the evidence is of it") {
  constexpr std::string_view kRace = "bXbXXXX/XXXXXXX/X.X.XXX/OOOOXXX/xxxO.XX/wwxOXXX/OwxO.XX";
  ScriptedEvaluator evaluator;
  evaluator.owners = drawn_evidence(kRace).ownership;
  Solver solver{diagram(kRace), evaluator};
  for (const auto& [first, fate] :
       {std::pair{Color::black, Fate::dead}, {Color::white, Fate::alive}}) {
    Allowance allowance{kNodesOfLife};
    const Solution solution = solver.read_life(at("A4"), first, allowance);
    CHECK(solution.fate() == fate);
    CHECK(solution.is_proved);
  }
}

}  // namespace
}  // namespace ponnuki
