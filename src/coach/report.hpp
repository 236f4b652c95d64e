#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// One game of a file. It has no review if it could not be read.
struct ReviewedGame {
  sgf::Tree tree;
  std::optional<Review> review = {};
};

// A record's value as UTF-8. `log` hears if it does not fit its encoding.
std::string text_of(std::string_view value, const sgf::Tree& tree, const std::string& encoding,
                    const Log& log);

}  // namespace ponnuki
