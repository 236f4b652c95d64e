#pragma once

#include <optional>

#include "base/log.hpp"
#include "base/text.hpp"
#include "records/tree.hpp"
#include "rules/rules.hpp"

namespace ponnuki::sgf {

// A private property, which tells what a review has added to its node.
inline constexpr std::string_view kReviewProperty = "PKI";

// The first property of this name on the main line that has a value. Facts are not always in the
// root.
const Property* find_fact(const Tree& tree, std::string_view name);
std::string fact(const Tree& tree, std::string_view name);

// A value of this tree as UTF-8 text, from `encoding` or else by the tree's CA.
Utf8 decoded(std::string_view value, const Tree& tree, const std::string& encoding = "");
std::string decoded_fact(const Tree& tree, const Property& property);

bool is_from_fox(const Tree& tree);

// In every way that programs and people write them. What is assumed or unknown is warned of.
std::optional<Rules> read_rules(const Tree& tree, const Log& log);

// RU gets the plain name, which is all that other programs understand, and PKR any overrides.
void write_rules(Node& root, const Rules& rules);

// Moves overrides that stand in RU, as in "Chinese, ko=simple", to PKR.
void separate_overrides(Tree& tree);

}  // namespace ponnuki::sgf
