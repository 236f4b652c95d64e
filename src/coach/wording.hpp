#pragma once

#include "coach/finding_words.hpp"
#include "coach/review.hpp"

// A review in words. All of them are ASCII, which suits a record in any encoding.
namespace ponnuki {

// For a mistake or a good move: "Black's D4 loses about 7 points. It leaves ...".
std::string comment_on(const Review& review, const MoveReview& move);

// What a pupil who tries a lesson again is asked, and then told.
std::string question_for(const MoveReview& lesson);
std::string verdict_on(const Review& review, const Attempt& attempt);

// The rules, and what was reviewed if that is not the whole of a game.
std::string conditions_of(const Review& review);

// By the record and by our count. Empty if neither tells.
std::string result_of(const Review& review);

std::string tally_of(const Review& review, Color color);

// How the lessons were chosen and ordered.
std::string order_of_lessons(const Review& review, Color color);

// Paragraphs: the conditions and the result, and for each player the tally, the lessons and the
// good moves.
std::vector<std::string> summary_of(const Review& review);

}  // namespace ponnuki
