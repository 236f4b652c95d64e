#include "selfplay/siege.hpp"

#include "board/fast_board.hpp"

namespace ponnuki::selfplay {
namespace {

constexpr int kSmallestEyeSpace = 3;
constexpr int kLargestEyeSpace = 11;
constexpr float kIntruderShare = 0.12F;  // Of the eye space.
constexpr float kFlawShare = 0.07F;      // Of a ring.

Points around(const Points& region, BoardSize size, bool with_diagonals) {
  Points found = size.points();
  std::erase_if(found, [&](Point point) {
    return contains(region, point) || std::ranges::none_of(region, [&](Point inner) {
             const bool is_straight =
                 inner.row() == point.row() || inner.column() == point.column();
             return king_moves(inner, point) == 1 && (with_diagonals || is_straight);
           });
  });
  return found;
}

Points draw_eye_space(BoardSize size, Random& random) {
  const auto any_of = [&](const Points& points) {
    return points[random.below(static_cast<int>(points.size()))];
  };
  // Most fights for life are near the edge.
  const Points all = size.points();
  Points space{std::ranges::min({any_of(all), any_of(all), any_of(all)}, {},
                                [&](Point point) { return size.line(point); })};
  const int wanted = kSmallestEyeSpace + random.below(kLargestEyeSpace - kSmallestEyeSpace + 1);
  while (std::ssize(space) < std::min(wanted, size.area())) {
    space.push_back(any_of(around(space, size, false)));
  }
  return space;
}

}  // namespace

Board with_siege(Board board, int rings, Random& random) {
  Points covered;
  const auto cover = [&](Point point, Color color, float share) {
    board.set(point, random.fraction() < share ? stone(color) : Cell::empty);
    covered.push_back(point);
  };
  Color color = kColors[random.below(2)];
  for (const Point point : draw_eye_space(board.size(), random)) {
    cover(point, opponent(color), kIntruderShare);
  }
  for (int ring = 1; ring <= rings; ++ring, color = opponent(color)) {
    for (const Point point : around(covered, board.size(), true)) {
      cover(point, color, 1 - kFlawShare);
    }
    // Anything from no outer liberties to many. The last ring has them all.
    const float liberty_share = ring == rings ? 1 : random.fraction() * random.fraction();
    for (const Point point : around(covered, board.size(), false)) {
      if (random.fraction() < liberty_share) cover(point, color, 0);
    }
  }
  return without_smothered_chains(board);
}

}  // namespace ponnuki::selfplay
