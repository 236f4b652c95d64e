#include "search/tree.hpp"

#include <array>
#include <bit>
#include <new>

namespace ponnuki {
namespace {

constexpr std::size_t kLeastNodes = 8 * kMaxArea;
constexpr std::size_t kMostNodes = std::size_t{1} << 31;

void take_over(Node& copy, const Node& original) {
  copy.statistics = original.statistics;
  copy.is_banned = original.is_banned;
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
  switch_arenas();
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
                   std::size_t most_nodes, const std::stop_token& stop) {
  switch_arenas();
  expand(root(), moves);
  if (old_root == nullptr) return;

  const std::span<Node> known = children_in(spare_, *old_root);
  std::deque<Graft> grafts;
  int visits = 0;
  float weight = 0;
  for (Node& child : children(root())) {
    const auto twin = std::ranges::find(known, child.move, &Node::move);
    if (twin == known.end()) continue;
    take_over(child, *twin);
    grafts.push_back({&child, &*twin});
    visits += child.statistics.visits.get();
    weight += child.statistics.weight.get();
  }
  root().statistics = old_root->statistics;
  root().statistics.visits.set(visits);
  root().statistics.weight.set(weight);
  copy_descendants(std::move(grafts), 0, std::min(most_nodes, capacity_), stop);
}

void Tree::prune(const std::stop_token& stop) {
  const std::optional<int> least_visits = visits_to_keep(stop);
  if (!least_visits) return;
  const Node& old_root = root();
  switch_arenas();
  take_over(root(), old_root);
  std::deque<Graft> grafts;
  copy_children({&root(), &old_root}, grafts);
  copy_descendants(std::move(grafts), *least_visits, capacity_, stop);
}

void Tree::switch_arenas() {
  std::swap(active_, spare_);
  std::construct_at(&root(), kPass, 1.0F);
  used_ = kRoot + 1;
  is_full_ = false;
}

// Breadth first, so that wherever it ends, the tree is whole and has what lies nearest the root.
void Tree::copy_descendants(std::deque<Graft> grafts, int least_visits, std::size_t most_nodes,
                            const std::stop_token& stop) {
  for (; !grafts.empty() && !stop.stop_requested(); grafts.pop_front()) {
    const Node& original = *grafts.front().original;
    if (original.child_count == 0 || original.statistics.visits.get() < least_visits) continue;
    if (size() + original.child_count <= most_nodes) copy_children(grafts.front(), grafts);
  }
}

void Tree::copy_children(Graft parent, std::deque<Graft>& grafts) {
  const std::size_t first = size();
  Node* copy = active_.get() + first;
  for (const Node& child : children_in(spare_, *parent.original)) {
    take_over(*std::construct_at(copy, child.move, child.prior), child);
    if (child.child_count > 0) grafts.push_back({copy, &child});
    ++copy;
  }
  parent.copy->child_count = parent.original->child_count;
  parent.copy->first_child.store(static_cast<std::uint32_t>(first), std::memory_order_relaxed);
  used_.store(first + parent.copy->child_count, std::memory_order_relaxed);
}

// The fewest visits at which a node may keep its children.
std::optional<int> Tree::visits_to_keep(const std::stop_token& stop) const {
  std::array<std::size_t, 32> children_by_magnitude{};
  for (const Node& node : std::span{active_.get() + kRoot, size() - kRoot}) {
    if (stop.stop_requested()) return std::nullopt;
    const auto visits = static_cast<unsigned>(node.statistics.visits.get());
    children_by_magnitude[std::bit_width(visits)] += node.child_count;
  }
  std::size_t kept = 0;
  for (int magnitude = 30; magnitude > 0; --magnitude) {
    kept += children_by_magnitude[magnitude];
    if (kept > most_kept_by_pruning()) return 1 << magnitude;
  }
  return 1;
}

}  // namespace ponnuki
