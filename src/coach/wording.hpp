#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// All of these are ASCII, which suits a record in any encoding.

// For a mistake or a good move: "Black's D4 loses about 7 points. It leaves ...".
std::string comment_on(const MoveReview& move, BoardSize size);

// Paragraphs: the conditions, and for each player the tally, the lessons and the good moves.
std::vector<std::string> summary_of(const Review& review);

std::string tally_of(const Review& review, Color color);

}  // namespace ponnuki
