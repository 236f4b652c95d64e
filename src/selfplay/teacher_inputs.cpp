#include "selfplay/teacher_inputs.hpp"

#include "rules/flood.hpp"
#include "tactics/benson.hpp"

namespace ponnuki::selfplay {
namespace {

constexpr int kRememberedMoves = 5;
constexpr int kRememberedLadders = 3;

constexpr std::pair<TeacherPlane, Plane> kSharedPlanes[]{
    {TeacherPlane::own_stone, Plane::own_stone},
    {TeacherPlane::enemy_stone, Plane::enemy_stone},
    {TeacherPlane::one_liberty, Plane::one_liberty},
    {TeacherPlane::two_liberties, Plane::two_liberties},
    {TeacherPlane::three_liberties, Plane::three_liberties},
    {TeacherPlane::ko, Plane::ko},
    {TeacherPlane::starts_ladder, Plane::starts_ladder},
};

constexpr std::uint32_t teacher_bit(TeacherPlane plane, bool value = true, int age = 0) {
  return static_cast<std::uint32_t>(value) << (static_cast<int>(plane) + age);
}

using Area = PointMap<std::optional<Color>>;

// What is alive beyond doubt, and elsewhere the stones and the regions that they alone surround.
Area area_of(const Game& game, const NetworkInputs& inputs) {
  const Board& board = game.board();
  const Points points = board.size().points();
  Area area{};
  for (const Point point : points) {
    if (is_stone(board[point])) area[point] = color_of(board[point]);
    if (inputs.has(point, Plane::own_region)) area[point] = game.to_move();
    if (inputs.has(point, Plane::enemy_region)) area[point] = opponent(game.to_move());
  }
  for (const Color color : kColors) {
    const PointMap<bool> safe = unconditional_area(board, color, game.rules().suicide);
    for (const Point point : points) {
      if (safe[point]) area[point] = color;
    }
  }
  return area;
}

// Where seki is taxed, a group that touches a neutral point or is in atari keeps only its stones.
void drop_possible_seki(Area& area, const Board& board, const NetworkInputs& inputs) {
  const Area whole = area;
  const auto is_neutral = [&](Point point) { return board[point] == Cell::empty && !whole[point]; };
  for (const Color color : kColors) {
    const auto is_doubtful = [&](Point point) {
      return std::ranges::any_of(point.neighbours(), is_neutral) ||
             (board[point] == stone(color) && inputs.has(point, Plane::one_liberty));
    };
    const auto is_owned = [&](Point point) { return whole[point] == color; };
    for (const Points& region : regions(board.size(), is_owned)) {
      if (std::ranges::none_of(region, is_doubtful)) continue;
      for (const Point point : region) {
        if (board[point] != stone(color)) area[point].reset();
      }
    }
  }
}

// Where players agree on dead stones, a second pass under area scoring must not end the game as the
// board stands. KataGo calls that friendlyPassOk, and keeps the first pass from its network.
bool hides_pass(const Game& game) {
  return game.has_just_passed(opponent(game.to_move())) && !pays_for_stones(game.rules()) &&
         game.rules().dead_stones != DeadStones::stay;
}

// The latest first.
Points remembered_moves(const Game& game) {
  Points moves;
  Color mover = opponent(game.to_move());
  for (int age = 0; age < kRememberedMoves && !hides_pass(game); ++age, mover = opponent(mover)) {
    const std::optional<Move> move = game.recent_move(age);
    if (!move || move->color != mover) break;
    moves.push_back(move->point);
  }
  return moves;
}

std::array<float, kTeacherFigureCount> teacher_figures(const Rules& rules, const Points& moves) {
  std::array<float, kTeacherFigureCount> figures{};
  const auto set = [&](TeacherFigure figure, bool value, int age = 0) {
    figures[static_cast<int>(figure) + age] = value ? 1 : 0;
  };
  for (int age = 0; age < std::ssize(moves); ++age) {
    set(TeacherFigure::last_move_passed, moves[age].is_pass(), age);
  }
  if (rules.ko != Ko::simple) {
    set(TeacherFigure::superko, true);
    figures[static_cast<int>(TeacherFigure::superko_is_positional)] =
        rules.ko == Ko::situational ? -0.5F : 0.5F;
  }
  set(TeacherFigure::suicide_allowed, rules.suicide != Suicide::never);
  set(TeacherFigure::territory_scoring, pays_for_stones(rules));
  set(TeacherFigure::seki_is_taxed, rules.seki_eyes == SekiEyes::ignored);
  set(TeacherFigure::groups_are_taxed, rules.scoring == Scoring::stones);
  set(TeacherFigure::pass_ends_phase, !moves.empty() && moves.front().is_pass());
  return figures;
}

}  // namespace

TeacherInputs teacher_inputs(const Game& game, std::span<const NetworkInputs> recent) {
  const Points moves = remembered_moves(game);
  const NetworkInputs& now = recent.front();
  Area area{};
  if (!pays_for_stones(game.rules())) {
    area = area_of(game, now);
    if (game.rules().seki_eyes == SekiEyes::ignored) drop_possible_seki(area, game.board(), now);
  }

  TeacherInputs inputs{{}, teacher_figures(game.rules(), moves)};
  const std::size_t oldest = std::min(moves.size(), recent.size() - 1);
  for (const Point point : game.size().points()) {
    std::uint32_t bits =
        teacher_bit(TeacherPlane::on_board) |
        teacher_bit(TeacherPlane::own_area, area[point] == game.to_move()) |
        teacher_bit(TeacherPlane::enemy_area, area[point] == opponent(game.to_move()));
    for (const auto& [theirs, ours] : kSharedPlanes) {
      bits |= teacher_bit(theirs, now.has(point, ours));
    }
    for (int age = 0; age < std::ssize(moves); ++age) {
      bits |= teacher_bit(TeacherPlane::last_move, moves[age] == point, age);
    }
    for (int age = 0; age < kRememberedLadders; ++age) {
      const NetworkInputs& then = recent[std::min<std::size_t>(age, oldest)];
      bits |=
          teacher_bit(TeacherPlane::lost_in_ladder, then.has(point, Plane::lost_in_ladder), age);
    }
    inputs.planes.push_back(bits);
  }
  return inputs;
}

}  // namespace ponnuki::selfplay
