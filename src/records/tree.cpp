#include "records/tree.hpp"

#include <algorithm>
#include <optional>

namespace ponnuki::sgf {

const Property* Node::find(std::string_view name) const {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found == properties.end() ? nullptr : &*found;
}

std::string_view Node::value(std::string_view name) const {
  const Property* property = find(name);
  return property == nullptr ? std::string_view{} : property->values.front();
}

void Node::set(std::string_view name, std::string value) {
  const auto place = std::ranges::find(properties, name, &Property::name) - properties.begin();
  remove(name);
  properties.insert(properties.begin() + place, {std::string{name}, {std::move(value)}});
}

void Node::remove(std::string_view name) {
  std::erase_if(properties, [&](const Property& property) { return property.name == name; });
}

NodeId Tree::add_child(NodeId parent) {
  const auto child = static_cast<NodeId>(nodes_.size());
  nodes_.emplace_back();
  (*this)[parent].children.push_back(child);
  return child;
}

void Tree::make_first_child(NodeId parent, NodeId child) {
  std::vector<NodeId>& children = (*this)[parent].children;
  const auto found = std::ranges::find(children, child);
  std::rotate(children.begin(), found, found + 1);
}

std::vector<NodeId> Tree::main_line() const {
  std::vector line{kRoot};
  while (!(*this)[line.back()].children.empty()) {
    line.push_back((*this)[line.back()].children.front());
  }
  return line;
}

std::vector<NodeId> Tree::subtree(NodeId top) const {
  std::vector ids{top};
  for (std::size_t next = 0; next < ids.size(); ++next) {
    const std::vector<NodeId>& children = (*this)[ids[next]].children;
    ids.insert(ids.end(), children.begin(), children.end());
  }
  return ids;
}

std::string to_text(const Node& node) {
  std::string text;
  for (const Property& property : node.properties) {
    text += property.name;
    for (const std::string& value : property.values) text.append("[").append(value).append("]");
  }
  return text;
}

std::string to_text(const Tree& tree) {
  std::string text = tree.text_before.empty() ? "" : tree.text_before + '\n';
  std::vector<std::optional<NodeId>> waiting{kRoot};  // None stands for the end of a variation.
  while (!waiting.empty()) {
    const std::optional<NodeId> first = waiting.back();
    waiting.pop_back();
    text += first ? '(' : ')';
    if (!first) continue;
    for (const Node* node = &tree[*first];; node = &tree[node->children.front()]) {
      text.append(";").append(to_text(*node));
      if (!node->children.empty()) text += '\n';
      if (node->children.size() == 1) continue;
      waiting.emplace_back();
      waiting.insert(waiting.end(), node->children.rbegin(), node->children.rend());
      break;
    }
  }
  return text + (tree.text_after.empty() ? "" : '\n' + tree.text_after) + '\n';
}

std::string to_text(const Collection& games) {
  std::string text;
  for (const Tree& game : games) text += to_text(game);
  return text;
}

std::string escaped(std::string_view text) {
  std::string value;
  for (const char c : text) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value[at] == '\\' && at + 1 < value.size()) {
      ++at;
      // A backslash at the end of a line joins it to the next.
      if (value.substr(at).starts_with("\r\n")) ++at;
      if (value[at] == '\n' || value[at] == '\r') continue;
    }
    text += value[at];
  }
  return text;
}

}  // namespace ponnuki::sgf
