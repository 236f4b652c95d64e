#include "rules/color.hpp"

#include "base/text.hpp"

namespace ponnuki {

std::optional<Color> to_color(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "b" || word == "black") return Color::black;
  if (word == "w" || word == "white") return Color::white;
  return std::nullopt;
}

}  // namespace ponnuki
