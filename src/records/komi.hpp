#pragma once

#include <optional>

#include "base/log.hpp"
#include "records/tree.hpp"
#include "rules/score.hpp"

namespace ponnuki::sgf {

// In every way that programs and people write it. What is doubtful or cannot be read is warned of.
std::optional<Score> read_komi(const Tree& tree, const Log& log);

std::string komi_value(Score komi);

}  // namespace ponnuki::sgf
