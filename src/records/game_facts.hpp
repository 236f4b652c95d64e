#pragma once

#include <optional>

#include "base/log.hpp"
#include "records/tree.hpp"
#include "rules/rules.hpp"

namespace ponnuki::sgf {

// A private property, which tells what a review has added to its node.
inline constexpr std::string_view kReviewProperty = "PKI";

// The first property of this name on the main line that has a value. Facts are not always in the
// root.
const Property* find_fact(const Tree& tree, std::string_view name);
std::string fact(const Tree& tree, std::string_view name);

// In every way that programs and people write them. What cannot be read is warned of.
std::optional<Score> read_komi(const Tree& tree, const Log& log);
std::optional<Rules> read_rules(const Tree& tree, const Log& log);

std::string komi_value(Score komi);
std::string rules_value(const Rules& rules);

}  // namespace ponnuki::sgf
