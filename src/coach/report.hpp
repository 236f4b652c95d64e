#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// One game of a file. It has no review if it could not be read, or has not had its turn yet.
struct ReviewedGame {
  sgf::Tree tree;
  std::optional<Review> review = {};
};

// The games with their reviews, as one page if the path ends in .html, or else as a record. Text is
// decoded from `encoding`, or if that is empty by each record's CA. Throws an InputError.
void write_report(const std::string& path, std::span<const ReviewedGame> games,
                  const std::string& encoding, const Log& log);

// A record's value as UTF-8. `log` hears if it does not fit its encoding.
std::string text_of(std::string_view value, const sgf::Tree& tree, const std::string& encoding,
                    const Log& log);

}  // namespace ponnuki
