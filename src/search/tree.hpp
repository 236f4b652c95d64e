#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

#include "evaluation/evaluator.hpp"
#include "search/node.hpp"

namespace ponnuki {

// The nodes of a search in a fixed amount of memory. They fill one of two arenas, and what is worth
// keeping is copied to the other. Only children() and expand() may run on several threads at once.
class Tree {
 public:
  // Takes less if the system refuses that much. Memory is touched only as the tree grows.
  explicit Tree(std::size_t bytes);

  std::size_t bytes() const { return 2 * capacity_ * sizeof(Node); }
  std::size_t size() const { return used_.load(std::memory_order_relaxed); }
  bool is_full() const { return is_full_.load(std::memory_order_relaxed); }

  Node& root() { return active_.get()[kRoot]; }
  std::span<Node> children(const Node& node) const { return children_in(active_, node); }
  Node* find_child(const Node& node, Point move) const;

  // Gives children to a node that the caller has set to kExpanding, unless the tree is full.
  void expand(Node& node, std::span<const WeightedMove> moves);

  // Starts a tree whose root has these moves. What `old_root`, if not null, knew of them is kept,
  // as far as that takes no more than `most_nodes` and is done before a stop.
  void restart(const Node* old_root, std::span<const WeightedMove> moves, std::size_t most_nodes,
               const std::stop_token& stop);

  // Frees most of the arena, by cutting off the least visited nodes' children. After a stop it may
  // have freed nothing, or cut off more.
  void prune(const std::stop_token& stop);
  std::size_t most_kept_by_pruning() const { return capacity_ / 4; }

 private:
  static constexpr std::uint32_t kRoot = 1;

  struct Release {
    void operator()(Node* nodes) const { ::operator delete(nodes); }
  };
  using Arena = std::unique_ptr<Node, Release>;

  // A node that has been copied, while its children have not.
  struct Graft {
    Node* copy;
    const Node* original;
  };

  static std::span<Node> children_in(const Arena& arena, const Node& node) {
    const std::uint32_t first = node.first_child.load(std::memory_order_acquire);
    if (first <= Node::kExpanding) return {};
    return {arena.get() + first, node.child_count};
  }

  void switch_arenas();
  void copy_descendants(std::deque<Graft> grafts, int least_visits, std::size_t most_nodes,
                        const std::stop_token& stop);
  void copy_children(Graft parent, std::deque<Graft>& grafts);
  std::optional<int> visits_to_keep(const std::stop_token& stop) const;

  std::size_t capacity_;
  Arena active_;
  Arena spare_;
  alignas(64) std::atomic<std::size_t> used_ = 0;
  alignas(64) std::atomic<bool> is_full_ = false;
};

}  // namespace ponnuki
