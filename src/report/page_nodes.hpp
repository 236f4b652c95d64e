#pragma once

#include <nlohmann/json_fwd.hpp>

#include "report/report.hpp"

namespace ponnuki {

// A record as the page steps through it: first the start and the position after each move, by its
// number, and then the nodes of the variations. Each has its parent, what it does on the board,
// and the record's own comments and marks.
nlohmann::json page_nodes(const ReviewedGame& game, const TextReader& text);

}  // namespace ponnuki
