#include "records/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/value_end.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

std::size_t skip_any(std::string_view text, std::size_t at, std::string_view signs) {
  while (at < text.size() && (is_space(text[at]) || signs.find(text[at]) != kNone)) ++at;
  return at;
}

std::size_t end_of_name(std::string_view text, std::size_t at) {
  while (at < text.size() && is_letter(text[at])) ++at;
  return at;
}

// Old files spell names out, and some write them in lower case.
std::string short_name(std::string_view spelling) {
  std::string name;
  std::ranges::copy_if(spelling, std::back_inserter(name), is_upper);
  if (!name.empty()) return name;
  for (const char c : spelling) name += static_cast<char>(c - 'a' + 'A');
  return name;
}

// Prose has smileys, and a web page has code such as f(a[0]) or for(;a[0];).
bool starts_game(std::string_view text, std::size_t at, bool is_first_sign) {
  const bool has_semicolon = text.substr(skip_any(text, at + 1, "")).starts_with(';');
  const std::size_t name = skip_any(text, at + 1, has_semicolon ? ";(" : "");
  const std::size_t name_end = end_of_name(text, name);
  const bool has_property =
      name_end > name && text.substr(skip_any(text, name_end, "")).starts_with('[');
  if (is_first_sign) return has_property || (has_semicolon && !text.substr(name).starts_with('-'));
  const bool follows_word = is_letter(text[at - 1]) || is_digit(text[at - 1]);
  return has_property && (!follows_word || (has_semicolon && is_upper(text[name])));
}

// After the parenthesis that closes the `depth` open ones, if there is one.
std::optional<std::size_t> end_of_game(std::string_view text, std::size_t at, std::size_t depth) {
  for (; at < text.size(); ++at) {
    if (text[at] == '[') {
      at = std::min(find_value_end(text, at + 1, false).bracket, text.size() - 1);
    }
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && --depth == 0) return at + 1;
  }
  return std::nullopt;
}

}  // namespace

Reader::Reader(std::string bytes, Log log)
    : is_unicode_{!marked_encoding(bytes).empty()},
      text_{decode_text(std::move(bytes))},
      log_{std::move(log)} {}

std::optional<Tree> Reader::read(bool main_line_only) {
  const std::optional<std::size_t> start = find_game();
  if (!std::exchange(has_read_game_, true)) {
    if (trim(text_).empty()) fail_at(1, "the file is empty");
    if (!start) {
      const bool is_page = lower_case(text_.substr(0, 1000)).find("<html") != kNone;
      fail_at(1, is_page ? "a web page, and no SGF game" : "no SGF game, which starts with (;");
    }
    if (text_.find('\0') < *start) fail_at(1, "binary data");
  }
  if (!start) return std::nullopt;
  skip_to(*start + 1);
  Tree tree = read_tree(main_line_only);
  if (is_unicode_) tree[kRoot].set("CA", "UTF-8");
  return tree;
}

std::optional<std::size_t> Reader::find_game() const {
  const std::size_t first_sign = skip_any(text_, at_, "");
  for (std::size_t at = text_.find('(', at_); at != kNone; at = text_.find('(', at + 1)) {
    if (starts_game(text_, at, at == first_sign)) return at;
  }
  return std::nullopt;
}

Tree Reader::read_tree(bool main_line_only) {
  struct Place {
    NodeId node;
    int depth;  // 0 before the root has begun.
  };
  Tree tree;
  Place place{kRoot, 0};
  std::vector forks{place};
  parts_ = 0;
  while (at_ < text_.size() && !forks.empty()) {
    const char c = text_[at_];
    if (is_letter(c)) {
      place.depth = std::max(place.depth, 1);
      read_property(tree[place.node]);
      continue;
    }
    if (c == '(' && place.depth > 0 && starts_next_game(tree, forks.size())) break;
    skip_to(at_ + 1);
    if (c == ';') {
      if (place.depth == kMaxDepth) fail_at(line_, "more than 250,000 nodes in one line of play");
      count_part();
      place = {place.depth == 0 ? kRoot : tree.add_child(place.node), place.depth + 1};
    } else if (c == '(') {
      forks.push_back(place);
    } else if (c == ')') {
      if (main_line_only) break;
      place = {forks.back().node, std::max(forks.back().depth, 1)};
      forks.pop_back();
    } else if (c == '[') {
      read_value("");
    } else if (c == '\0') {
      fail_at(line_, "binary data");
    }
  }
  return tree;
}

// A game that lacks its ')' would take in the games after it as variations. Their roots give them
// away.
bool Reader::starts_next_game(const Tree& tree, std::size_t depth) {
  const std::size_t name = skip_any(text_, at_ + 1, ";");
  const std::string first =
      short_name(std::string_view{text_}.substr(name, end_of_name(text_, name) - name));
  constexpr std::string_view kOfAnyNode[]{"", "B", "W", "AB", "AW", "AE", "C", "N", "PL"};
  const bool is_of_root = first == "FF" || first == "GM" || first == "SZ" || tree[kRoot].has(first);
  if (!is_of_root || std::ranges::count(kOfAnyNode, first) > 0 || at_ < closed_until_) return false;
  if (!lacks_parenthesis_) {
    const std::optional<std::size_t> end = end_of_game(text_, at_, depth);
    closed_until_ = end.value_or(0);
    lacks_parenthesis_ = !end;
  }
  if (lacks_parenthesis_) {
    log_.warning("line {}: a game begins, though the last one lacks its ')'", line_);
  }
  return lacks_parenthesis_;
}

void Reader::read_property(Node& node) {
  const std::size_t end = end_of_name(text_, at_);
  Property property{short_name(std::string_view{text_}.substr(at_, end - at_)), {}, line_};
  skip_to(end);
  while (is_at_value()) {
    skip_to(at_ + 1);
    property.values.push_back(read_value(property.name));
  }
  if (!property.values.empty()) node.properties.push_back(std::move(property));
}

std::string Reader::read_value(std::string_view name) {
  count_part();
  const ValueEnd end = find_value_end(text_, at_, name == "C" || name == "GC");
  if (end.bracket == kNone) fail_at(line_, "the file ends inside a value");
  if (!end.strays.empty() && warnings_left_-- > 0) {
    log_.warning("line {}: a ']' in {} is not escaped; it is read as text", line_, name);
  }
  if (end.swallows_property && warnings_left_-- > 0) {
    log_.warning(
        "line {}: {} runs on past a '\\]' and takes in what looks like a move or a property. "
        "If it was meant to end there, double the backslash",
        line_, name);
  }
  std::string value;
  for (const std::size_t stray : end.strays) {
    value += text_.substr(at_, stray - at_) + '\\';
    skip_to(stray);
  }
  value.append(text_, at_, end.bracket - at_);
  skip_to(end.bracket + 1);
  return value;
}

bool Reader::is_at_value() {
  skip_to(skip_any(text_, at_, ""));
  return at_ < text_.size() && text_[at_] == '[';
}

void Reader::count_part() {
  if (++parts_ > kMaxParts) fail_at(line_, "more than 4,000,000 nodes and values in one game");
}

void Reader::skip_to(std::size_t end) {
  for (; at_ < end; ++at_) {
    if (text_[at_] == '\n' || (text_[at_] == '\r' && text_[at_ + 1] != '\n')) ++line_;
  }
}

Collection read_collection(std::string bytes, const Log& log) {
  Reader reader{std::move(bytes), log};
  Collection games;
  while (std::optional<Tree> game = reader.next_game()) games.push_back(std::move(*game));
  return games;
}

}  // namespace ponnuki::sgf
