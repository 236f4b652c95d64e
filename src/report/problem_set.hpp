#pragma once

#include "report/report.hpp"

namespace ponnuki {

// Each lesson as a game of its own in SGF, with a variation for each move that was searched. The
// right ones come first, and end in the word RIGHT, by which problem programs know them.
std::string problems_of(const ReviewedGame& game, const TextReader& text);

bool is_our_problem(const sgf::Tree& tree);

}  // namespace ponnuki
