#pragma once

#include "coach/report.hpp"

namespace ponnuki {

// A page is one HTML file that needs no other: this frame, with an entry for each game.
struct PageFrame {
  std::string opening;
  std::string separator;
  std::string closing;
};

PageFrame page_frame();

// Needs a review. Text is decoded from `encoding`, or if that is empty by the record's CA.
std::string page_entry(const ReviewedGame& game, const std::string& encoding, const Log& log);

bool is_review_page(std::string_view bytes);

}  // namespace ponnuki
