#pragma once

#include "coach/finding.hpp"

// All of these are ASCII, which suits a record in any encoding.
namespace ponnuki {

// Sentences on what goes wrong, and on what would have been right.
std::string reason_for(const Critique& critique, BoardSize size);

// The same, without giving the better move away.
std::string harm_of(const Critique& critique, BoardSize size);

// What the better move does, to follow "it": "saves the 3 black stones at D4 (read out)".
std::string achievement_in(const Finding& finding);

// "in the upper left corner", "on the right side" or "in the centre".
std::string place_name(BoardSize size, Point point);

// "about 7 points", never rounded up to the next verdict.
std::string about_points(Score points);

// "no moves", "1 move", "2 moves".
std::string counted(std::ptrdiff_t count, std::string_view noun);

}  // namespace ponnuki
