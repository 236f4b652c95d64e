#include "coach/places.hpp"

#include <fmt/core.h>

#include <span>

namespace ponnuki {
namespace {

bool is_within_reach(Point point, const Outcomes& outcomes) {
  constexpr int kReach = 3;
  return std::ranges::any_of(outcomes.first_moves, [&](Point move) {
    return !move.is_pass() && king_moves(move, point) <= kReach;
  });
}

}  // namespace

std::string place_name(BoardSize size, Point point) {
  const auto third = [](int at, int side) { return (6 * at + 3) / (2 * side); };
  const std::string_view across =
      std::array{"left", "", "right"}[third(point.column(), size.columns)];
  const std::string_view up = std::array{"lower", "", "upper"}[third(point.row(), size.rows)];
  if (across.empty() && up.empty()) return "in the centre";
  if (across.empty() || up.empty()) return fmt::format("on the {}{} side", up, across);
  return fmt::format("in the {} {} corner", up, across);
}

std::optional<Point> place_of_loss(BoardSize size, Color color, const Outcomes& outcomes) {
  constexpr int kRadius = 2;
  double largest = 1.5;
  std::optional<Point> place;
  const Points points = size.points();
  for (const Point centre : points) {
    if (!is_within_reach(centre, outcomes)) continue;
    double loss = 0;
    for (const Point point : points) {
      const int nearness = std::max(kRadius + 1 - king_moves(centre, point), 0);
      loss +=
          (outcomes.better.of(color, point) - outcomes.worse.of(color, point)) * nearness / kRadius;
    }
    if (loss <= largest) continue;
    largest = loss;
    place = centre;
  }
  return place;
}

std::optional<Stake> stones_lost(const Board& board, Color color, const Outcomes& outcomes) {
  constexpr double kLeastSwing = 0.8;
  constexpr int kWidestGap = 2;
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [&](const Points& chain) {
    const double kept = outcomes.better.of(color, chain.front());
    const double left = outcomes.worse.of(color, chain.front());
    return kept <= 0 || left >= 0 || kept - left < kLeastSwing;
  });
  std::ranges::stable_sort(chains, std::greater{}, &Points::size);
  const auto largest = std::ranges::find_if(chains, [&](const Points& chain) {
    return std::ranges::any_of(chain,
                               [&](Point stone) { return is_within_reach(stone, outcomes); });
  });
  if (largest == chains.end()) return std::nullopt;
  std::rotate(chains.begin(), largest, largest + 1);
  Stake stake{color_of(board[chains.front().front()]), chains.front()};
  const auto is_near = [&](Point point) {
    return std::ranges::any_of(stake.stones,
                               [&](Point stone) { return king_moves(stone, point) <= kWidestGap; });
  };
  for (const Points& chain : std::span{chains}.subspan(1)) {
    if (board[chain.front()] == stone(stake.color) && std::ranges::any_of(chain, is_near)) {
      stake.stones.insert(stake.stones.end(), chain.begin(), chain.end());
    }
  }
  return stake;
}

}  // namespace ponnuki
