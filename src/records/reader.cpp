#include "records/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/server_record.hpp"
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

std::string name_at(std::string_view text, std::size_t at) {
  return short_name(text.substr(at, end_of_name(text, at) - at));
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

// Whether a node that starts with this property would be the root of another game.
bool is_of_root(std::string_view name, const Tree& tree) {
  return !is_one_of(name, {"", "B", "W", "AB", "AW", "AE", "C", "N", "PL"}) &&
         (is_one_of(name, {"FF", "GM", "SZ"}) || tree[kRoot].has(name));
}

// Whether the text is a row of properties, as far as one that only a game would have.
bool tells_of_game(std::string_view text) {
  for (std::size_t at = 0; (at = skip_any(text, at, ";(")) < text.size();) {
    const std::string name = name_at(text, at);
    const std::size_t open = skip_any(text, end_of_name(text, at), "");
    const std::size_t close = text.find(']', open);
    if (close == kNone || text[open] != '[') return false;
    const bool is_point = close == open + 3 && end_of_name(text, open + 1) == close;
    if (is_one_of(name, {"FF", "GM", "SZ", "KM", "PB", "PW"})) return true;
    if (is_point && is_one_of(name, {"B", "W", "AB", "AW"})) return true;
    at = close + 1;
  }
  return false;
}

// Prose has smileys and footnotes, and a web page has code such as f(a[0]) or for(;a[0];). So the
// less a start looks like the standard's, the more has to follow it.
bool starts_game(std::string_view text, std::size_t at, bool is_first_sign) {
  constexpr std::size_t kFarthestLook = 2000;
  const bool has_semicolon = text.substr(skip_any(text, at + 1, "")).starts_with(';');
  const std::size_t name = skip_any(text, at + 1, has_semicolon ? ";(" : "");
  const std::size_t name_end = end_of_name(text, name);
  const bool has_property =
      name_end > name && text.substr(skip_any(text, name_end, "")).starts_with('[');
  if (!has_property) {
    const std::string_view rest = text.substr(name);
    return is_first_sign && has_semicolon && !rest.starts_with('-') &&
           (rest.starts_with(')') || rest.find('[') != kNone);
  }
  const bool follows_word = !is_first_sign && (is_letter(text[at - 1]) || is_digit(text[at - 1]));
  const bool is_usual = is_upper(text[name]) && !follows_word &&
                        (has_semicolon || (is_first_sign && name_end > name + 1));
  return is_usual || tells_of_game(text.substr(at, kFarthestLook));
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
      log_{std::move(log)} {
  // An editor may add the mark, and leave the text in its encoding.
  is_unicode_ = is_unicode_ && to_utf8(text_, "UTF-8").is_whole;
}

std::optional<Tree> Reader::next_game() {
  if (!std::exchange(has_begun_, true)) return begin(false);
  if (!next_start_) return std::nullopt;
  Tree tree;
  read_game(tree);
  return tree;
}

Tree Reader::first_game() && { return begin(true); }

Tree Reader::begin(bool forgives_variations) {
  if (trim(text_).empty()) fail_at(1, "the file is empty");
  if (std::optional<Tree> tree = read_server_record(text_, log_)) {
    if (is_unicode_) (*tree)[kRoot].set("CA", "UTF-8");
    return std::move(*tree);
  }
  next_start_ = find_game();
  if (!next_start_) {
    const bool is_page = lower_case(text_.substr(0, 1000)).find("<html") != kNone;
    fail_at(1, is_page ? "a web page, and no SGF game"
                       : "no SGF game, which starts with (; nor one in GIB, NGF or UGF");
  }
  if (text_.find('\0') < *next_start_) fail_at(1, "binary data");
  Tree tree;
  tree.text_before = read_outside_text(*next_start_);
  try {
    read_game(tree);
  } catch (const InputError&) {
    if (!forgives_variations || !has_main_line_) throw;
  }
  return tree;
}

void Reader::read_game(Tree& tree) {
  skip_to(*std::exchange(next_start_, std::nullopt) + 1);
  read_tree(tree);
  if (is_unicode_) tree[kRoot].set("CA", "UTF-8");
  next_start_ = find_game();
  tree.text_after = read_outside_text(next_start_.value_or(text_.size()));
}

std::string Reader::read_outside_text(std::size_t end) {
  constexpr std::string_view kPadding{" \t\r\n)\x1A\0\xEF\xBB\xBF", 10};
  const std::size_t start = at_;
  const std::string_view text = std::string_view{text_}.substr(start, end - start);
  if (const std::size_t move = std::min(text.find(";B["), text.find(";W[")); move != kNone) {
    skip_to(start + move);
    log_.warning("line {}: moves outside a game's parentheses are not played", line_);
  }
  skip_to(end);
  return text.find_first_not_of(kPadding) == kNone ? "" : std::string{trim(text)};
}

std::optional<std::size_t> Reader::find_game() const {
  const std::size_t first_sign = skip_any(text_, at_, "");
  for (std::size_t at = text_.find('(', at_); at != kNone; at = text_.find('(', at + 1)) {
    if (starts_game(text_, at, at == first_sign)) return at;
  }
  return std::nullopt;
}

void Reader::read_tree(Tree& tree) {
  struct Place {
    NodeId node;
    int depth;  // 0 before the root has begun.
  };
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
    } else if (c == ')' && !is_stray_parenthesis(tree, forks.size())) {
      has_main_line_ = true;
      place = {forks.back().node, std::max(forks.back().depth, 1)};
      forks.pop_back();
    } else if (c == '[') {
      read_value("");
    } else if (c == '\0') {
      fail_at(line_, "binary data");
    }
  }
}

// Just after a ')'. By the standard no node follows one. Within a game the nodes can be kept as a
// variation, but after its end they would be lost.
bool Reader::is_stray_parenthesis(const Tree& tree, std::size_t depth) {
  const std::size_t next = skip_any(text_, at_, depth == 1 ? ")" : "");
  if (text_[next] != ';') return false;
  const std::size_t name = skip_any(text_, next, ";");
  if (!is_property_at(text_, name) || is_of_root(name_at(text_, name), tree)) return false;
  if (warnings_left_-- > 0) {
    log_.warning("line {}: moves follow a ')'; they are read as {}", line_,
                 depth == 1 ? "the rest of the game" : "a variation");
  }
  if (depth == 1) skip_to(next);
  return depth == 1;
}

// A game that lacks its ')' would take in the games after it as variations. Their roots give them
// away.
bool Reader::starts_next_game(const Tree& tree, std::size_t depth) {
  const std::string first = name_at(text_, skip_any(text_, at_ + 1, ";"));
  if (!is_of_root(first, tree) || at_ < closed_until_) return false;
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
