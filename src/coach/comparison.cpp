#include "coach/comparison.hpp"

#include <functional>

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

// Swings of ownership.
constexpr double kSpreadingSwing = 0.25;
constexpr double kSwingOfStake = 0.35;
constexpr double kSwingOfGround = 0.5;

// Advice that promises stones has to be surer than a warning of their loss.
constexpr double kOwnershipIfWon = 0.6;
constexpr double kOwnershipIfLost = -0.4;

constexpr int kWidestGapInGroup = 2;

std::vector<Points> take_group(std::vector<Points>& chains, const Board& board) {
  std::vector<Points> group{chains.front()};
  chains.erase(chains.begin());
  for (std::size_t next = 0; next < group.size(); ++next) {
    const auto is_apart = [&, member = group[next]](const Points& chain) {
      return board[chain.front()] != board[member.front()] ||
             std::ranges::none_of(
                 chain, [&](Point stone) { return is_within(kWidestGapInGroup, stone, member); });
    };
    const auto joining = std::ranges::stable_partition(chains, is_apart);
    group.insert(group.end(), joining.begin(), joining.end());
    chains.erase(joining.begin(), joining.end());
  }
  std::ranges::stable_sort(group, std::greater{}, &Points::size);
  return group;
}

}  // namespace

bool is_within(int reach, Point point, const Points& places) {
  return !point.is_pass() && std::ranges::any_of(places, [&](Point place) {
    return !place.is_pass() && king_moves(place, point) <= reach;
  });
}

Score Comparison::gain_around(const Points& places, BoardSize size) const {
  PointMap<bool> counts{};
  const auto spreads = [&](Point point) {
    return size.contains(point) && swing({point}) >= kSpreadingSwing;
  };
  const Points points = size.points();
  for (const Point point : points) {
    if (!counts[point] && spreads(point) && is_within(1, point, places)) {
      flood(point, spreads, counts);
    }
  }
  double gain = 0;
  for (const Point point : points) {
    if (counts[point] || is_within(2, point, places)) gain += swing({point});
  }
  return Score{gain};
}

Points Comparison::ground_at_stake(const Points& places, const Board& board) const {
  const auto changes_hands = [&](Point point) {
    return board[point] == Cell::empty && swing({point}) >= kSwingOfGround;
  };
  Points ground;
  for (const Points& region : regions(board.size(), changes_hands)) {
    if (std::ranges::any_of(places, [&](Point place) { return is_within(1, place, region); })) {
      ground.insert(ground.end(), region.begin(), region.end());
    }
  }
  return ground;
}

bool Stake::changes_hands() const {
  return after_better >= kOwnershipIfWon && after_played <= kOwnershipIfLost;
}

std::vector<Stake> stakes_of(const Board& board, const Comparison& comparison) {
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [&](const Points& one) { return comparison.swing(one) < kSwingOfStake; });
  // Stones that live or die by the move are not lumped with neighbours that only grow weaker.
  std::vector<Points> weakened = chains;
  const auto is_decided = [&](const Points& one) { return comparison.swing(one) >= 1; };
  std::erase_if(chains, std::not_fn(is_decided));
  std::erase_if(weakened, is_decided);

  std::vector<Stake> stakes;
  const Color mover = comparison.mover();
  for (std::vector<Points>* kind : {&chains, &weakened}) {
    while (!kind->empty()) {
      std::vector<Points> group = take_group(*kind, board);
      Points stones;
      for (Points& chain : group) {
        chain = in_reading_order(chain);
        stones.insert(stones.end(), chain.begin(), chain.end());
      }
      if (!comparison.is_explained_by(comparison.gain_around(stones, board.size()))) continue;
      stakes.push_back({color_of(board[stones.front()]), std::move(group), stones,
                        comparison.better.ownership.mean(mover, stones),
                        comparison.played.ownership.mean(mover, stones)});
    }
  }
  std::ranges::stable_sort(stakes, std::greater{}, [](const Stake& stake) {
    return stake.swing() * static_cast<double>(stake.stones.size());
  });
  return stakes;
}

}  // namespace ponnuki
