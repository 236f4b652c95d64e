#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki {

// The words for an enumeration's values, in the order of their declaration.
template <typename Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> words;

  constexpr std::string_view operator[](Enum value) const {
    return words[static_cast<std::size_t>(value)];
  }

  Enum parse(std::string_view text, std::string_view what) const {
    for (std::size_t i = 0; i < Count; ++i) {
      if (lower_case(words[i]) == lower_case(text)) return static_cast<Enum>(i);
    }
    throw InputError{std::string{what} + " must be one of " + join(words, ", ") + ", not " +
                     quote(text)};
  }
};

}  // namespace ponnuki
