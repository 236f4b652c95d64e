#include "network/rank.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ponnuki {

std::optional<Rank> to_rank(std::string_view text) {
  text = trim(text);
  const auto digits = std::ranges::find_if_not(text, is_digit) - text.begin();
  const std::int64_t number = to_integer(text.substr(0, digits)).value_or(0);
  const std::string unit = lower_case(trim(text.substr(digits)));
  if (number < 1) return std::nullopt;
  if ((unit == "k" || unit == "kyu") && number <= Rank::kKyus) {
    return Rank::kyu(static_cast<int>(number));
  }
  if ((unit == "d" || unit == "dan") && number <= Rank::kDans) {
    return Rank::dan(static_cast<int>(number));
  }
  return std::nullopt;
}

std::string to_string(Rank rank) {
  const int dans = rank - Rank::kyu(1);
  return dans > 0 ? std::to_string(dans) + 'd' : std::to_string(1 - dans) + 'k';
}

}  // namespace ponnuki
