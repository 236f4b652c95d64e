#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// One game of a file. It has no review if it could not be read.
struct ReviewedGame {
  sgf::Tree tree;
  std::optional<Review> review = {};
  std::string name = {};   // Of its file, and of its place there if that has several.
  std::size_t number = 1;  // Among the games of one page.
};

// Reads a record's text as UTF-8: from `encoding`, or if that is empty by the record's CA.
struct TextReader {
  std::string encoding = {};
  Log log = {};  // Hears of text that does not fit its encoding.

  std::string operator()(std::string_view value, const sgf::Tree& tree) const;
  std::string fact(const sgf::Tree& tree, std::string_view name) const;
  std::string player(const sgf::Tree& tree, Color color) const;
};

}  // namespace ponnuki
