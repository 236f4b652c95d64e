#pragma once

#include "coach/finding.hpp"
#include "coach/inquiry.hpp"

// Findings about stones that are short of liberties, by the names that players have for them.
namespace ponnuki {

int liberty_count(const Board& board, Point stone);

Board at_end_of(const Variation& line, Board board);

// Whether one of its first moves takes a stone in a ko.
bool starts_ko(Board board, const Variation& line);

// Whether the move lies in a small eye space of this group.
bool is_in_eye(const Board& board, Move move, const Points& group);

// Gives its kind and manners to a finding that has the stones and lines of a capture.
void describe_capture(Finding& found, const Board& board);

// The stones may not be safe for good, but the better move answers the atari and the reply takes
// them.
std::optional<Finding> unanswered_atari(const Board& board, const Comparison& comparison);

// If the stone that was played can be captured, and gets nothing for it.
std::optional<Finding> lost_move(const Board& board, const Comparison& comparison,
                                 const Proofs& proofs);

}  // namespace ponnuki
