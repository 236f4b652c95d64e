#pragma once

#include <map>

#include "coach/progress.hpp"
#include "report/report.hpp"

namespace ponnuki {

// A page is one HTML file that needs no other: this frame, around any number of entries.
struct PageFrame {
  std::string opening;
  std::string separator;
  std::string closing;
};

PageFrame page_frame();

// Needs a review.
std::string game_entry(const ReviewedGame& game, const TextReader& text);
std::string skipped_entry(std::string_view name, std::string_view cause);
std::string pupil_entry(std::string_view name, const Progress& progress);

bool is_review_page(std::string_view bytes);

// The stored reviews of a page, by their games' keys. None if it is no page of ours.
std::multimap<std::string, std::string> reviews_in_page(std::string_view bytes);

}  // namespace ponnuki
