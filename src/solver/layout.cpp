#include "solver/layout.hpp"

#include <algorithm>

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

std::vector<Points> chains_inside(const Board& board, const Region& region) {
  std::vector<Points> chains = board.chains_largest_first();
  std::erase_if(chains, [&](const Points& chain) { return !region.inside[chain.front()]; });
  return chains;
}

// Whether the region rings something. A group that does can live with two false eyes.
bool has_islands(BoardSize size, const Region& region) {
  PointMap<bool> reached{};
  Points queue;
  const auto reach = [&](Point point) {
    if (!size.contains(point) || region.inside[point] || reached[point]) return;
    reached[point] = true;
    queue.push_back(point);
  };
  const Points points = size.points();
  for (const Point point : points) {
    if (size.line(point) == 1) reach(point);
  }
  while (!queue.empty()) {
    const Point point = queue.back();
    queue.pop_back();
    std::ranges::for_each(point.neighbours(), reach);
    std::ranges::for_each(point.diagonals(), reach);
  }
  return std::ranges::any_of(points,
                             [&](Point point) { return !region.inside[point] && !reached[point]; });
}

// Smaller chains may be sacrifices, so their points must be there to be played on again.
constexpr std::size_t kLeastContracted = 5;

}  // namespace

bool Layout::can_hold(const Board& board, const Region& region) {
  std::size_t spots = region.empty_points;
  for (const Points& chain : chains_inside(board, region)) {
    spots += chain.size() < kLeastContracted ? chain.size() : 1;
  }
  return spots <= Spots::kCapacity;
}

Layout::Layout(const Board& board, const Region& region) : defender_{region.defender} {
  number_spots(board, region);
  for (const Point stone : region.group) group_ |= spots_[stone];
  decisive_ = contracted_ & (first_stones_[attacker()] | spots_[region.group.front()]);
  is_exact_ = contracted_.none() || (contracted_ == group_ && !group_.several());
  const bool islands = has_islands(board.size(), region);
  for (const Point point : board.size().points()) {
    if (region.inside[point]) link(board, region, point, islands);
  }
  for (int byte = 0; byte < 8; ++byte) {
    for (unsigned bits = 1; bits < 256; ++bits) {
      around_[byte][bits] =
          around_[byte][bits & (bits - 1)] | neighbours_[8 * byte + std::countr_zero(bits)];
    }
  }
}

void Layout::number_spots(const Board& board, const Region& region) {
  const auto add = [&](std::span<const Point> points) {
    const Spots spot = Spots::only(static_cast<int>(points_.size()));
    points_.push_back(points.front());
    for (const Point point : points) spots_[point] = spot;
    all_ |= spot;
    if (points.size() > 1) contracted_ |= spot;
    if (is_stone(board[points.front()])) first_stones_[color_of(board[points.front()])] |= spot;
  };
  Points points = board.size().points();
  std::erase_if(points, [&](Point point) { return !region.inside[point]; });
  std::size_t needed = points.size();
  for (const Points& chain : chains_inside(board, region)) {
    if (needed <= Spots::kCapacity) break;
    add(chain);
    needed -= chain.size() - 1;
  }
  for (const Point point : points) {
    if (spots_[point].none()) add({&point, 1});
  }
}

void Layout::link(const Board& board, const Region& region, Point point, bool has_islands) {
  const Spots own = spots_[point];
  const int spot = *own.begin();
  if (region.fringe[point]) fringe_ |= own;
  Outside& outside = outside_[spot];
  for (const Point near : point.neighbours()) {
    neighbours_[spot] |= spots_[near] - own;
    if (region.inside[near] || board[near] == Cell::edge) continue;
    if (region.exits[near]) anchors_[defender()] |= own;
    if (board[near] != stone(defender())) anchors_[attacker()] |= own;
    if (board[near] == stone(attacker())) ++outside.wall_sides;
    if (board[near] == Cell::empty) ++outside.open_sides;
  }
  for (const Point near : point.diagonals()) {
    diagonals_[spot] |= spots_[near];
    if (!region.inside[near] && board[near] == stone(attacker())) ++outside.wall_corners;
  }
  is_open_ |= outside.open_sides > 0;
  const int to_make_false = board.size().line(point) == 1 ? 1 : 2;
  diagonals_to_spare_[spot] = has_islands ? Spots::kCapacity : to_make_false - outside.wall_corners;
}

}  // namespace ponnuki
