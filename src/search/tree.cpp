#include "search/tree.hpp"

#include <array>
#include <bit>
#include <new>

namespace ponnuki {
namespace {

constexpr std::size_t kLeastNodes = 8 * kMaxArea;
constexpr std::size_t kMostNodes = std::size_t{1} << 31;

// The copy still points at the original's children.
void take_over(Node& copy, const Node& original) {
  copy.statistics = original.statistics;
  copy.is_banned = original.is_banned;
  copy.child_count = original.child_count;
  copy.first_child.store(original.first_child.load(std::memory_order_relaxed),
                         std::memory_order_relaxed);
}

}  // namespace

Tree::Tree(std::size_t bytes)
    : capacity_{std::clamp(bytes / 2 / sizeof(Node), kLeastNodes, kMostNodes)} {
  const auto allocate = [&] {
    return Arena{static_cast<Node*>(::operator new(capacity_ * sizeof(Node), std::nothrow))};
  };
  for (;; capacity_ /= 2) {
    if (capacity_ < kLeastNodes) throw std::bad_alloc{};
    active_ = allocate();
    spare_ = allocate();
    // The third shows that the rest of the program is left some room.
    if (active_ && spare_ && allocate()) break;
    active_.reset();
    spare_.reset();
  }
  restart(nullptr, {}, 0);
}

Node* Tree::find_child(const Node& node, Point move) const {
  const std::span<Node> nodes = children(node);
  const auto found = std::ranges::find(nodes, move, &Node::move);
  return found == nodes.end() ? nullptr : &*found;
}

void Tree::expand(Node& node, std::span<const WeightedMove> moves) {
  std::size_t first = size();
  do {
    if (first + moves.size() > capacity_) {
      is_full_.store(true, std::memory_order_relaxed);
      node.first_child.store(Node::kLeaf, std::memory_order_relaxed);
      return;
    }
  } while (!used_.compare_exchange_weak(first, first + moves.size(), std::memory_order_relaxed));

  Node* child = active_.get() + first;
  for (const auto [move, prior] : moves) std::construct_at(child++, move, prior);
  node.child_count = static_cast<std::uint16_t>(moves.size());
  node.first_child.store(static_cast<std::uint32_t>(first), std::memory_order_release);
}

void Tree::restart(const Node* old_root, std::span<const WeightedMove> moves,
                   std::size_t most_nodes) {
  const std::span<Node> known = old_root != nullptr ? children(*old_root) : std::span<Node>{};
  std::swap(active_, spare_);
  std::construct_at(&root(), kPass, 1.0F);
  used_ = kRoot + 1;
  is_full_ = false;
  expand(root(), moves);

  int visits = 0;
  for (Node& child : children(root())) {
    const auto twin = std::ranges::find(known, child.move, &Node::move);
    if (twin == known.end()) continue;
    take_over(child, *twin);
    visits += child.statistics.visits.get();
  }
  if (old_root != nullptr) root().statistics = old_root->statistics;
  root().statistics.visits.set(visits);
  copy_descendants(0, std::min(most_nodes, capacity_));
}

void Tree::prune() {
  const int least_visits = visits_to_keep();
  const Node& old_root = root();
  const std::span<Node> old_children = children(old_root);
  std::swap(active_, spare_);
  take_over(*std::construct_at(&root(), kPass, 1.0F), old_root);
  root().first_child = kRoot + 1;
  used_ = kRoot + 1;
  is_full_ = false;
  for (const Node& child : old_children) {
    take_over(*std::construct_at(active_.get() + used_++, child.move, child.prior), child);
  }
  copy_descendants(least_visits, capacity_);
}

// Breadth first, with the arena itself as the queue: the nodes not yet reached still point into
// the spare arena.
void Tree::copy_descendants(int least_visits, std::size_t most_nodes) {
  std::size_t end = size();
  for (std::size_t next = kRoot + 1; next < end; ++next) {
    Node& node = active_.get()[next];
    const std::uint32_t old_first = node.first_child.load(std::memory_order_relaxed);
    node.first_child.store(Node::kLeaf, std::memory_order_relaxed);
    if (old_first <= Node::kExpanding || node.statistics.visits.get() < least_visits) continue;
    if (end + node.child_count > most_nodes) continue;
    node.first_child.store(static_cast<std::uint32_t>(end), std::memory_order_relaxed);
    for (const Node& child : std::span{spare_.get() + old_first, node.child_count}) {
      take_over(*std::construct_at(active_.get() + end++, child.move, child.prior), child);
    }
  }
  used_ = end;
}

int Tree::visits_to_keep() const {
  std::array<std::size_t, 32> children_by_magnitude{};
  for (const Node& node : std::span{active_.get() + kRoot, size() - kRoot}) {
    const auto visits = static_cast<unsigned>(node.statistics.visits.get());
    children_by_magnitude[std::bit_width(visits)] += children(node).size();
  }
  std::size_t kept = 0;
  for (int magnitude = 30; magnitude > 0; --magnitude) {
    kept += children_by_magnitude[magnitude];
    if (kept > capacity_ / 4) return 1 << magnitude;
  }
  return 1;
}

}  // namespace ponnuki
