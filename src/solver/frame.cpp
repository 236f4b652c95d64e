#include "solver/frame.hpp"

namespace ponnuki {
namespace {

// The window has the stones that are this near to the group, and a margin around them.
constexpr int kNearness = 3;
constexpr int kFrameMargin = 2;

// A solid line, and behind it one with eyes.
constexpr int kWallThickness = 2;

}  // namespace

Frame::Frame(const Game& game, const Points& group)
    : whole_{game.size()},
      window_{window_around(game.board(), group)},
      outline_{{std::max(window_.columns.first - kWallThickness, 0),
                std::min(window_.columns.last + kWallThickness, whole_.columns - 1)},
               {std::max(window_.rows.first - kWallThickness, 0),
                std::min(window_.rows.last + kWallThickness, whole_.rows - 1)}},
      game_{framed(game, opponent(color_of(game.board()[group.front()])))} {}

Frame::Frame(const Game& game)
    : whole_{game.size()},
      window_{{0, whole_.columns - 1}, {0, whole_.rows - 1}},
      outline_{window_},
      game_{game} {}

bool Frame::is_whole() const {
  return holds(Point::at(0, 0)) && holds(Point::at(whole_.columns - 1, whole_.rows - 1));
}

Frame::Window Frame::window_around(const Board& board, const Points& group) {
  const BoardSize size = board.size();
  Window window{{size.columns, 0}, {size.rows, 0}};
  const auto widen = [](Span& span, int at, int margin, int side) {
    span.first = at - margin <= kWallThickness ? 0 : std::min(span.first, at - margin);
    span.last =
        at + margin >= side - 1 - kWallThickness ? side - 1 : std::max(span.last, at + margin);
  };
  const auto take = [&](Point point, int margin) {
    widen(window.columns, point.column(), margin, size.columns);
    widen(window.rows, point.row(), margin, size.rows);
  };
  for (const Point point : size.points()) {
    const auto is_near = [&](Point stone) { return king_moves(point, stone) <= kNearness; };
    if (is_stone(board[point]) && std::ranges::any_of(group, is_near)) take(point, kFrameMargin);
  }
  const auto gap = [](Span span, int at) { return std::max({span.first - at, at - span.last, 0}); };
  const auto is_on_wall = [&](Point stone) {
    return std::max(gap(window.columns, stone.column()), gap(window.rows, stone.row())) == 1;
  };
  const Points defenders = board.all(board[group.front()]);
  for (auto stone = defenders.end();
       (stone = std::ranges::find_if(defenders, is_on_wall)) != defenders.end();) {
    take(*stone, 1);
  }
  return window;
}

// How far outside the window.
int Frame::depth(Point point) const {
  return std::max({window_.columns.first - point.column(), point.column() - window_.columns.last,
                   window_.rows.first - point.row(), point.row() - window_.rows.last, 0});
}

bool Frame::holds(Point point) const { return point.is_pass() || depth(point) == 0; }

Point Frame::to_inner(Point point) const {
  return point.is_pass() ? kPass : point.shifted(-outline_.columns.first, -outline_.rows.first);
}

Point Frame::to_outer(Point inner) const {
  return inner.is_pass() ? kPass : inner.shifted(outline_.columns.first, outline_.rows.first);
}

Game Frame::framed(const Game& game, Color attacker) const {
  const BoardSize size{outline_.columns.last - outline_.columns.first + 1,
                       outline_.rows.last - outline_.rows.first + 1};
  if (is_whole()) return game;
  std::vector<Placement> stones;
  for (const Point inner : size.points()) {
    const Point point = to_outer(inner);
    const auto is_off_board = [&](Point near) { return !size.contains(near); };
    const bool is_corner = std::ranges::count_if(inner.neighbours(), is_off_board) > 1;
    const bool is_eye =
        depth(point) == kWallThickness && !is_corner && (inner.column() + inner.row()) % 2 == 0;
    if (!is_eye) stones.push_back({inner, holds(point) ? game.board()[point] : stone(attacker)});
  }
  Game small{size, kChinese};
  small.set_up(stones, game.to_move());
  return small;
}

}  // namespace ponnuki
