#include "coach/annotation.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/wording.hpp"
#include "records/node_play.hpp"

namespace ponnuki {
namespace {

using sgf::Node;
using sgf::NodeId;

// A private property that names the properties which a review has added to its node. In a comment,
// ours are the paragraphs with the prefix.
constexpr std::string_view kOurs = "PKI";
constexpr std::string_view kPrefix = "Ponnuki: ";
constexpr std::array<std::string_view, 6> kAddedProperties{"SBKV", "SBKS", "BM", "DO", "TE", "TR"};

void claim(Node& node, std::string_view name) {
  node.set(kOurs, std::string{trim(fmt::format("{} {}", node.value(kOurs), name))});
}

void add(Node& node, std::string_view name, std::string value) {
  node.set(name, std::move(value));
  claim(node, name);
}

// A node may have several comments, though the standard has it otherwise. We write to the last.
std::string* comment_of(Node& node) {
  const auto found = std::ranges::find(node.properties.rbegin(), node.properties.rend(), "C",
                                       &sgf::Property::name);
  return found == node.properties.rend() ? nullptr : &found->values.back();
}

void add_paragraphs(Node& node, const std::vector<std::string>& paragraphs) {
  const std::string text = join(paragraphs, "\n\n", [](const std::string& paragraph) {
    return sgf::escaped(std::string{kPrefix} + paragraph);
  });
  if (std::string* comment = comment_of(node)) {
    *comment += "\n\n" + text;
  } else {
    node.set("C", text);
  }
  claim(node, "C");
}

// An editor may have changed the line ends.
void remove_paragraphs(Node& node) {
  std::string* comment = comment_of(node);
  if (comment == nullptr) return;
  for (std::size_t start = 0; (start = comment->find(kPrefix, start)) != std::string::npos;) {
    const std::string_view gap =
        comment->find("\r\n") == std::string::npos || comment->find("\n\n") != std::string::npos
            ? "\n\n"
            : "\r\n\r\n";
    if (start > 0 && !std::string_view{*comment}.substr(0, start).ends_with(gap)) {
      ++start;
      continue;
    }
    const std::size_t end = std::min(comment->find(gap, start), comment->size());
    const bool was_all = start == 0 && end == comment->size();
    if (was_all) return node.remove("C");
    const std::size_t from = start == 0 ? 0 : start - gap.size();
    comment->erase(from, end - start + gap.size());
    start = from;
  }
}

// Returns whether the node's move is ours, and all else in it was.
bool clean(Node& node) {
  const std::vector<std::string> names = split(node.value(kOurs));
  node.remove(kOurs);
  bool is_our_move = false;
  for (const std::string& name : names) {
    if (name == "C") {
      remove_paragraphs(node);
    } else if (name == "line") {
      is_our_move = true;
    } else if (std::ranges::count(kAddedProperties, name) > 0) {
      node.remove(name);
    }
  }
  const auto is_play = [](const sgf::Property& property) {
    return property.name == "B" || property.name == "W" || property.name.starts_with('A');
  };
  return is_our_move && std::ranges::all_of(node.properties, is_play);
}

bool has_any(const Node& node, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return node.has(name); });
}

void add_better_line(sgf::Tree& tree, NodeId parent, NodeId played, const MoveReview& move,
                     BoardSize size) {
  Color mover = move.move.color;
  NodeId at = parent;
  for (const Point point : move.better) {
    const bool is_first = at == parent;
    at = tree.add_child(at);
    if (is_first) sgf::write_setup(tree[at], sgf::read_play(tree[played], size).setup, size);
    sgf::write_move(tree[at], {mover, point}, size);
    claim(tree[at], "line");
    if (is_first) {
      add_paragraphs(tree[at], {fmt::format("Better for {} than {}.", title(mover),
                                            to_string(move.move.point))});
    }
    mover = opponent(mover);
  }
}

}  // namespace

void annotate(sgf::Tree& tree, const Review& review) {
  remove_annotations(tree);
  const std::vector<NodeId> line = tree.main_line();
  const BoardSize size = review.game.size();
  add_paragraphs(tree[sgf::kRoot], summary_of(review));
  for (const MoveReview& move : review.moves) {
    Node& node = tree[line[move.depth]];
    add(node, "SBKV", fmt::format("{:.2f}", 100 * move.black_win_rate));
    add(node, "SBKS", fmt::format("{:.2f}", move.black_lead.points()));
    if (!move.is_mistake() && !move.is_good) continue;
    // The standard allows one such verdict, and the user's comes first.
    if (!has_any(node, {"BM", "DO", "IT", "TE"})) {
      const std::string_view verdict = move.is_good ? "TE" : (move.loss >= kBadLoss ? "BM" : "DO");
      add(node, verdict, verdict == "DO" ? "" : "1");
    }
    add_paragraphs(node, {comment_on(move, size)});
    if (!move.is_mistake()) continue;
    if (!move.better.front().is_pass() && !has_any(node, {"TR", "CR", "MA", "SQ", "LB"})) {
      add(node, "TR", sgf::point_value(move.better.front(), size));
    }
    if (move.depth > 0) {
      add_better_line(tree, line[move.depth - 1], line[move.depth], move, size);
    }
  }
}

// From the leaves up, since a line of ours stays as far as the user has added to it.
void remove_annotations(sgf::Tree& tree) {
  std::vector<NodeId> nodes = tree.subtree(sgf::kRoot);
  std::ranges::reverse(nodes);
  const std::vector<NodeId> main_line = tree.main_line();
  std::vector<bool> is_spare(static_cast<std::size_t>(std::ranges::max(nodes)) + 1);
  for (const NodeId id : nodes) {
    Node& node = tree[id];
    std::erase_if(node.children,
                  [&](NodeId child) { return is_spare[static_cast<std::size_t>(child)]; });
    is_spare[static_cast<std::size_t>(id)] =
        clean(node) && node.children.empty() && id != main_line.back();
  }
}

}  // namespace ponnuki
