#include "records/undos.hpp"

#include <algorithm>
#include <optional>

#include "records/game_facts.hpp"

namespace ponnuki::sgf {
namespace {

constexpr int kMostTakenBack = 4;
constexpr int kLongestCommentary = 30;

const Property* move_in(const Node& node) {
  return node.has("B") ? node.find("B") : node.find("W");
}

// A branch that has more moves than the main line has from there on.
struct LongerBranch {
  NodeId fork;
  NodeId first;
  int line;
  int moves_before;
  int moves;
  bool follows_undo;
};

class Branches {
 public:
  explicit Branches(const Tree& tree)
      : tree_{tree},
        // A problem has no players, and a review has chosen its main line.
        may_have_undos_{(!fact(tree, "RE").empty() || !fact(tree, "PB").empty()) &&
                        !tree[kRoot].has(kReviewProperty)} {
    const std::vector<NodeId> nodes = tree.subtree(kRoot);
    reaches_.resize(static_cast<std::size_t>(std::ranges::max(nodes)) + 1);
    std::for_each(nodes.rbegin(), nodes.rend(), [&](NodeId id) { measure(id); });
  }

  // The next one on the main line from `id` on.
  std::optional<LongerBranch> find(NodeId id, int moves_before) const {
    for (; !tree_[id].children.empty(); id = tree_[id].children.front()) {
      const NodeId main = tree_[id].children.front();
      const NodeId other = longest_child(id);
      if (other != main) {
        return LongerBranch{id,
                            other,
                            reach(other).line,
                            moves_before,
                            reach(other).moves,
                            is_undo(main, other, moves_before)};
      }
      if (move_in(tree_[main]) != nullptr) ++moves_before;
    }
    return std::nullopt;
  }

 private:
  // Of the longest way down from a node.
  struct Reach {
    int moves = 0;
    int line = 0;          // Of its first move.
    bool is_live = false;  // It has the players' clocks, or ends in a pass.
  };

  const Reach& reach(NodeId id) const { return reaches_[static_cast<std::size_t>(id)]; }

  NodeId longest_child(NodeId id) const {
    return std::ranges::max(tree_[id].children, {},
                            [&](NodeId child) { return reach(child).moves; });
  }

  void measure(NodeId id) {
    const Node& node = tree_[id];
    if (node.value(kReviewProperty).starts_with("line")) return;
    Reach found = node.children.empty() ? Reach{} : reach(longest_child(id));
    if (const Property* move = move_in(node)) {
      const bool is_last_pass = found.moves == 0 && move->values.front().empty();
      found = {found.moves + 1, move->line,
               found.is_live || is_last_pass || node.has("BL") || node.has("WL")};
    }
    reaches_[static_cast<std::size_t>(id)] = found;
  }

  // A commentator's variation on the last moves has the same shape, but is short.
  bool is_undo(NodeId main, NodeId other, int moves_before) const {
    const int taken_back = reach(main).moves;
    return may_have_undos_ && taken_back > 0 && taken_back <= kMostTakenBack &&
           (reach(other).is_live ||
            reach(other).moves > std::min(moves_before + taken_back, kLongestCommentary));
  }

  const Tree& tree_;
  bool may_have_undos_;
  std::vector<Reach> reaches_;
};

}  // namespace

void follow_undos(Tree& tree, const Log& log) {
  const Branches branches{tree};
  std::optional<LongerBranch> branch = branches.find(kRoot, 0);
  for (; branch && branch->follows_undo;
       branch = branches.find(branch->fork, branch->moves_before)) {
    log.warning("line {}: move {} seems to have been taken back, so the game is read on from here",
                branch->line, branch->moves_before + 1);
    tree.make_first_child(branch->fork, branch->first);
  }
  if (branch) {
    log.warning("line {}: a longer branch, of {} moves from move {} on, is taken for a variation",
                branch->line, branch->moves, branch->moves_before + 1);
  }
}

void warn_of_undo(const Tree& tree, const Log& log) {
  const std::optional<LongerBranch> branch = Branches{tree}.find(kRoot, 0);
  if (!branch || !branch->follows_undo) return;
  log.warning(
      "line {}: the main line is loaded, but move {} may have been taken back: a longer branch, of "
      "{} moves, starts here",
      branch->line, branch->moves_before + 1, branch->moves);
}

}  // namespace ponnuki::sgf
