#include "search/search_params.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki {
namespace {

constexpr SearchConstant kConstants[]{
    {"most-children", &SearchParams::most_children, 1, kMaxArea + 1},
    {"parent-weight", &SearchParams::parent_weight, 0.001, 1000},
    {"first-play-reduction", &SearchParams::first_play_reduction, -10, 10},
    {"exploration", &SearchParams::exploration, 0, 100},
    {"first-variance", &SearchParams::first_variance, 0, 1},
    {"least-spread", &SearchParams::least_spread, 0, 10},
    {"margin-share", &SearchParams::margin_share, 0, 1},
    {"favoured-share", &SearchParams::favoured_share, 0, 1},
    {"trust", &SearchParams::trust, 0, 0.9},
    {"recency", &SearchParams::recency, 0, 10},
    {"caution", &SearchParams::caution, 0, 100},
    {"visits-in-view", &SearchParams::visits_in_view, 0, 1e9},
};

}  // namespace

const SearchConstant& search_constant(std::string_view name) {
  const auto* found = std::ranges::find(kConstants, name, &SearchConstant::name);
  if (found != std::end(kConstants)) return *found;
  throw InputError{
      fmt::format("the search has no constant {}; choose from {}", quote(name),
                  join(kConstants, ", ", [](const SearchConstant& one) { return one.name; }))};
}

SearchParams with_changes(SearchParams params, std::string_view changes) {
  for (const std::string& change : split(changes, ",")) {
    const std::vector<std::string> parts = split(lower_case(change), "= \t");
    if (parts.size() != 2) throw InputError{"search takes NAME=NUMBER, not " + quote(change)};
    const SearchConstant& constant = search_constant(parts[0]);
    params.*constant.member =
        static_cast<float>(parse_real(parts[1], constant.name, constant.least, constant.most));
  }
  return params;
}

float reward(const SearchParams& params, BoardSize size, float win_rate, Score lead) {
  const double large_margin = 4 + size.area() / 8.0;
  const double points = lead.points();
  const auto margin = static_cast<float>(0.5 + 0.5 * points / (std::abs(points) + large_margin));
  return (1 - params.margin_share) * win_rate + params.margin_share * margin;
}

}  // namespace ponnuki
