#include "report/annotation.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "coach/wording.hpp"
#include "records/game_facts.hpp"
#include "records/node_play.hpp"
#include "report/claims.hpp"
#include "report/stored_review.hpp"

namespace ponnuki {
namespace {

using sgf::NodeId;

// A private property of the root, for the stored review.
constexpr std::string_view kDataProperty = "PKD";

bool has_any(const sgf::Node& node, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return node.has(name); });
}

void add_line(sgf::Tree& tree, NodeId parent, std::span<const Move> line,
              const std::vector<Placement>& setup, const std::string& comment, BoardSize size) {
  NodeId at = parent;
  for (const Move move : line) {
    const bool is_first = at == parent;
    at = tree.add_child(at);
    if (is_first) sgf::write_setup(tree[at], setup, size);
    sgf::write_move(tree[at], move, size);
    claim_move(tree[at]);
    if (is_first) add_claimed_paragraphs(tree[at], {comment});
  }
}

// Both stand beside the move played. Under it, the punishment of a last move would lengthen the
// game.
void add_lines_of(sgf::Tree& tree, NodeId parent, NodeId played, const MoveReview& move,
                  BoardSize size) {
  const Finding& found = move.critique.main();
  const std::vector<Placement> setup = sgf::read_play(tree[played], size).setup;
  const std::string point = to_string(move.move.point);
  add_line(tree, parent, found.better, setup,
           fmt::format("Better for {} than {}.", title(move.move.color), point), size);
  if (found.punishment.size() < 2) return;
  add_line(tree, parent, found.punishment, setup,
           fmt::format("How {} can answer {}.", title(opponent(move.move.color)), point), size);
}

// Of those that have the same parent.
std::string better_move_among(const sgf::Tree& tree, const std::vector<NodeId>& nodes) {
  for (const NodeId id : nodes) {
    if (const std::string_view move = claimed_move(tree[id]); !move.empty()) {
      return std::string{move};
    }
  }
  return "";
}

}  // namespace

void annotate(sgf::Tree& tree, const Review& review) {
  remove_annotations(tree);
  sgf::separate_overrides(tree);
  const std::vector<NodeId> line = tree.main_line();
  const BoardSize size = review.game.size();
  add_claimed_paragraphs(tree[sgf::kRoot], summary_of(review));
  tree[sgf::kRoot].set(kDataProperty, sgf::escaped(stored(review).dump()));
  for (const MoveReview& move : review.moves) {
    sgf::Node& node = tree[line[move.depth]];
    if (move.black_lead) {
      add_claimed(node, "SBKV", fmt::format("{:.2f}", 100 * move.black_win_rate));
      add_claimed(node, "SBKS", fmt::format("{:.2f}", move.black_lead->points()));
    }
    if (!move.is_mistake() && !move.achievement) continue;
    // The standard allows one such verdict, and the user's comes first.
    if (!has_any(node, {"BM", "DO", "IT", "TE"})) {
      const std::string_view verdict =
          move.achievement ? "TE" : (move.critique.loss >= kBadLoss ? "BM" : "DO");
      add_claimed(node, verdict, verdict == "DO" ? "" : "1");
    }
    add_claimed_paragraphs(node, {comment_on(review, move)});
    if (!move.is_mistake()) continue;
    const Point better = move.critique.main().advice();
    if (!better.is_pass() && !has_any(node, {"TR", "CR", "MA", "SQ", "LB"})) {
      add_claimed(node, "TR", sgf::point_value(better, size));
    }
    // A damaged record may have two moves in one node.
    const bool has_own_node = move.number == 1 || review.moves[move.number - 2].depth < move.depth;
    if (move.depth > 0 && has_own_node) {
      add_lines_of(tree, line[move.depth - 1], line[move.depth], move, size);
    }
  }
}

std::string review_in_record(const sgf::Tree& tree) {
  return sgf::unescaped(tree[sgf::kRoot].value(kDataProperty));
}

// From the leaves up, since a line of ours stays as far as the user has added to it.
void remove_annotations(sgf::Tree& tree) {
  std::vector<NodeId> nodes = tree.subtree(sgf::kRoot);
  std::ranges::reverse(nodes);
  const NodeId last = tree.main_line().back();
  for (const NodeId id : nodes) {
    const std::string better = better_move_among(tree, tree[id].children);
    std::vector<NodeId> kept;
    for (const NodeId child : tree[id].children) {
      const bool is_ours = withdraw_claims(tree[child], better);
      if (!is_ours || !tree[child].children.empty() || child == last) kept.push_back(child);
    }
    tree[id].children = std::move(kept);
  }
  withdraw_claims(tree[sgf::kRoot], "");
  tree[sgf::kRoot].remove(kDataProperty);
}

}  // namespace ponnuki
