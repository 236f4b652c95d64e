#pragma once

#include "coach/review.hpp"

namespace ponnuki {

// Writes the review into the record that it was made of, in place of any earlier one.
void annotate(sgf::Tree& tree, const Review& review);

// The stored review that annotate() has left there, or nothing.
std::string review_in_record(const sgf::Tree& tree);

// Takes out what annotate() wrote and nobody has changed, and nothing else.
void remove_annotations(sgf::Tree& tree);

}  // namespace ponnuki
