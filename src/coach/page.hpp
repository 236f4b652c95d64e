#pragma once

#include "coach/report.hpp"

namespace ponnuki {

// One HTML file that needs no other, for the games that have a review.
std::string page_of(std::span<const ReviewedGame> games, const std::string& encoding,
                    const Log& log);

}  // namespace ponnuki
