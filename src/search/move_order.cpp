#include "search/move_order.hpp"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

constexpr float kFavouredShare = 0.5F;

}  // namespace

void sort_by_prior(std::span<WeightedMove> moves, std::size_t wanted) {
  const auto is_likelier = [](WeightedMove a, WeightedMove b) {
    return a.prior != b.prior ? a.prior > b.prior : a.move < b.move;
  };
  const auto end = moves.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, moves.size()));
  std::nth_element(moves.begin(), end, moves.end(), is_likelier);
  std::sort(moves.begin(), end, is_likelier);
}

void sample(const Sampling& sampling, std::span<WeightedMove> moves, Random& random) {
  sort_by_prior(moves, moves.size());
  if (moves[0].prior > sampling.obvious) return;
  std::vector<WeightedMove> drawn;
  for (const auto [move, prior] : moves) {
    if (prior < moves[0].prior * sampling.least_share || move.is_pass()) break;
    const float gumbel = -std::log(-std::log(std::max(random.fraction(), 1e-7F)));
    drawn.push_back({move, std::log(prior) + sampling.temperature * gumbel});
  }
  sort_by_prior(drawn, drawn.size());
  for (std::size_t i = 0; i < drawn.size(); ++i) moves[i].move = drawn[i].move;
}

void favour(const Points& favoured, std::span<WeightedMove> moves) {
  if (favoured.empty()) return;
  const float share = kFavouredShare / static_cast<float>(favoured.size());
  for (auto& [move, prior] : moves) {
    prior = (1 - kFavouredShare) * prior + (contains(favoured, move) ? share : 0);
  }
}

}  // namespace ponnuki
