#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki::sgf {

// Values are kept as the file has them, escapes and all, since only their encoding could tell a
// backslash from the second byte of a character.
struct Property {
  std::string name;  // Its capitals: "SiZe" is "SZ".
  std::vector<std::string> values;
  int line = 0;
};

enum class NodeId : std::uint32_t {};
inline constexpr NodeId kRoot{0};

struct Node {
  std::vector<Property> properties;
  std::vector<NodeId> children;  // The main line goes on with the first.

  const Property* find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != nullptr; }
  std::string_view value(std::string_view name) const;  // The first, or an empty one.
  void set(std::string_view name, std::string value);
  void remove(std::string_view name);
};

// One game with all its variations. It knows nothing of Go. Nodes refer to each other by number, so
// depth costs no stack.
class Tree {
 public:
  Node& operator[](NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }

  // As the last child. It may move the other nodes.
  NodeId add_child(NodeId parent);
  void make_first_child(NodeId parent, NodeId child);

  std::vector<NodeId> main_line() const;
  std::vector<NodeId> subtree(NodeId top) const;  // Each node comes before its children.

  // What the file has outside the game's parentheses.
  std::string text_before;
  std::string text_after;

 private:
  std::vector<Node> nodes_{1};
};

using Collection = std::vector<Tree>;

std::string to_text(const Node& node);
std::string to_text(const Tree& tree);
std::string to_text(const Collection& games);

// From ASCII or UTF-8 to a value.
std::string escaped(std::string_view text);

// And back.
std::string unescaped(std::string_view value);

}  // namespace ponnuki::sgf
