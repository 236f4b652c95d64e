#pragma once

#include <string>
#include <vector>

#include "records/tree.hpp"

// A review claims what it adds to a node, in the node's PKI, so that a later one can tell that from
// what people have added or changed since. A claim is a word: "TR=cd" for a property's value,
// "C=CHECKSUM" for a line of a comment, and "line=CHECKSUM" for the move of a variation. The first
// reviews claimed by the name alone.
namespace ponnuki {

// Unless the node has such a property already.
void add_claimed(sgf::Node& node, std::string_view name, const std::string& value);

// In ASCII. They go after the user's comment.
void add_claimed_paragraphs(sgf::Node& node, const std::vector<std::string>& paragraphs);

// For a new node, which has its move and nothing else yet.
void claim_move(sgf::Node& node);

// The move of a variation that a review has added, or nothing.
std::string_view claimed_move(const sgf::Node& node);

// Takes out the claims, and all but a move that is still as they say. `better` is the first move of
// our variation beside the node. Returns whether all that is left is a move of ours.
bool withdraw_claims(sgf::Node& node, std::string_view better);

}  // namespace ponnuki
