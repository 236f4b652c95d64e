#include "sgf/sgf_parser.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::string_view kUsedProperties[]{"B",  "W",  "AB", "AW", "AE", "PL",
                                             "SZ", "KM", "HA", "RU", "RE", "GM"};

// Text is never shown, so its encoding matters only in this: in Shift_JIS, and in GBK and its
// relatives, a character's second byte may look like ']' or '\'.
enum class Encoding { ascii_safe, shift_jis, gbk };

bool starts_pair(Encoding encoding, unsigned char byte) {
  if (encoding == Encoding::ascii_safe || byte < 0x81 || byte == 0xff) return false;
  return encoding == Encoding::gbk || byte < 0xa0 || byte >= 0xe0;
}

bool is_utf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, end))) return false;
  }
  return true;
}

bool is_letter(char c) { return is_upper(c) || is_lower(c); }

// The opening parenthesis of the first game: one before a node, or else before a property.
std::size_t find_game(std::string_view text) {
  std::size_t without_semicolon = std::string_view::npos;
  for (std::size_t at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
    std::size_t next = at + 1;
    while (next < text.size() && is_space(text[next])) ++next;
    if (text.substr(next).starts_with(';')) return std::min(at, without_semicolon);
    const std::size_t name = next;
    while (next < text.size() && is_letter(text[next])) ++next;
    if (next > name && text.substr(next).starts_with('[')) {
      without_semicolon = std::min(at, without_semicolon);
    }
  }
  return without_semicolon;
}

// The main line is all that comes before the first closing parenthesis, so no stack is needed.
class Parser {
 public:
  Parser(std::string_view text, Encoding encoding) : text_{text}, encoding_{encoding} {}

  std::vector<Node> main_line(std::size_t start) {
    while (at_ < start) take();
    std::vector<Node> nodes;
    while (at_ < text_.size() && text_[at_] != ')') {
      if (is_letter(text_[at_])) {
        if (nodes.empty()) nodes.emplace_back();
        read_property(nodes.back());
        continue;
      }
      const char c = take();
      if (c == ';') {
        if (std::ssize(nodes) == kMaxNodes) fail("more than 250,000 nodes in one line of play");
        nodes.emplace_back();
      } else if (c == '[') {
        read_value(false);
        ++oddities_;
      } else if (c == '\0') {
        fail("binary data");
      } else if (c != '(' && !is_space(c)) {
        ++oddities_;
      }
    }
    return nodes;
  }

  // Where the game that begins at `start` ends, variations and all.
  std::size_t end_of_game(std::size_t start) {
    at_ = start;
    for (int depth = 0; at_ < text_.size();) {
      const char c = take();
      if (c == '[') read_value(false);
      if (c == '(') ++depth;
      if (c == ')' && --depth == 0) break;
    }
    return at_;
  }

  // Signs that a value was ended too early or too late.
  int oddities() const { return oddities_; }

 private:
  [[noreturn]] void fail(std::string_view cause) const { fail_at(line_, cause); }

  char take() {
    const char c = text_[at_++];
    if (c == '\n' || (c == '\r' && !text_.substr(at_).starts_with('\n'))) ++line_;
    return c;
  }

  bool is_at_value() {
    while (at_ < text_.size() && is_space(text_[at_])) take();
    return at_ < text_.size() && text_[at_] == '[';
  }

  void read_property(Node& node) {
    Property property{{}, {}, line_};
    std::string all_lower;
    while (at_ < text_.size() && is_letter(text_[at_])) {
      const char c = take();
      if (is_upper(c)) property.name += c;
      if (is_lower(c)) all_lower += static_cast<char>(c - 'a' + 'A');
    }
    if (property.name.empty()) property.name = all_lower;
    if (!is_at_value()) ++oddities_;
    const bool is_used = std::ranges::count(kUsedProperties, property.name) > 0;
    while (is_at_value()) {
      take();
      std::string value = read_value(is_used);
      if (is_used) property.values.push_back(std::move(value));
    }
    if (!property.values.empty()) node.push_back(std::move(property));
  }

  std::string read_value(bool keep) {
    if (keep && ++values_kept_ > kMaxValues) fail("more than 1,000,000 moves and stones");
    const int first_line = line_;
    std::string value;
    for (bool escaped = false; at_ < text_.size();) {
      const char c = take();
      if (c == ']' && !escaped) return value;
      if (c == '[') ++oddities_;
      escaped = c == '\\' && !escaped;
      if (keep && !escaped) value += c;
      if (starts_pair(encoding_, c) && at_ < text_.size()) take();
    }
    line_ = first_line;
    fail("the file ends inside a value");
  }

  std::string_view text_;
  Encoding encoding_;
  std::size_t at_ = 0;
  int line_ = 1;
  int oddities_ = 0;
  int values_kept_ = 0;
};

}  // namespace

std::vector<Node> parse_main_line(std::string_view text) {
  if (trim(text).empty()) fail_at(1, "the file is empty");
  const std::size_t start = find_game(text);
  if (start == std::string_view::npos) {
    fail_at(1, "no SGF game, which starts with (;");
  }
  if (text.substr(0, start).find('\0') != std::string_view::npos) {
    fail_at(1, "binary data");
  }
  if (is_utf8(text)) return Parser{text, Encoding::ascii_safe}.main_line(start);

  // CA is often missing or wrong, so take the encoding under which the file is best formed.
  std::optional<std::vector<Node>> best;
  int fewest_oddities = 0;
  std::string failure;
  for (const Encoding encoding : {Encoding::ascii_safe, Encoding::shift_jis, Encoding::gbk}) {
    try {
      Parser parser{text, encoding};
      std::vector<Node> nodes = parser.main_line(start);
      if (best && parser.oddities() >= fewest_oddities) continue;
      best = std::move(nodes);
      fewest_oddities = parser.oddities();
    } catch (const InputError& error) {
      if (failure.empty()) failure = error.what();
    }
  }
  if (!best) throw InputError{failure};
  return std::move(*best);
}

std::vector<std::string_view> split_collection(std::string_view text) {
  std::vector<std::string_view> games;
  for (std::size_t start = find_game(text); start != std::string_view::npos;
       start = find_game(text)) {
    std::size_t end = 0;
    try {
      end = Parser{text, Encoding::ascii_safe}.end_of_game(start);
    } catch (const InputError&) {
      // The rest is one game, which parse_main_line will read in another encoding or refuse.
      end = text.size();
    }
    games.push_back(text.substr(start, end - start));
    text.remove_prefix(end);
  }
  return games;
}

}  // namespace ponnuki::sgf
