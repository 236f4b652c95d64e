#include "records/value_end.hpp"

#include "base/text.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool sgf_goes_on_at(std::string_view text, std::size_t at) {
  bool ends_line_after_game = false;
  for (char last = ']'; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '[') return last == ']';
    if (!is_space(c) && c != ';' && c != '(' && c != ')') break;
    ends_line_after_game |= last == ')' && (c == '\n' || c == '\r');
    if (!is_space(c)) last = c;
  }
  return at == text.size() || ends_line_after_game || is_property_at(text, at);
}

// Follows a value, and knows whether its next byte could be the second of a character.
class ByteWatch {
 public:
  bool may_expect_second_byte() const { return is_after_high_byte_ && (!is_utf8_ || owed_ > 0); }

  void see(unsigned char byte) {
    const bool continues = (byte & 0xc0) == 0x80;
    is_utf8_ &= continues == (owed_ > 0);
    owed_ =
        continues ? owed_ - 1 : (byte >= 0xf0 ? 3 : (byte >= 0xe0 ? 2 : (byte >= 0xc0 ? 1 : 0)));
    is_after_high_byte_ = byte >= 0x81;
  }

 private:
  bool is_utf8_ = true;
  int owed_ = 0;
  bool is_after_high_byte_ = false;
};

}  // namespace

bool is_property_at(std::string_view text, std::size_t at) {
  const std::size_t start = at;
  bool is_capitals = true;
  for (; at < text.size() && is_letter(text[at]); ++at) is_capitals &= is_upper(text[at]);
  if (at == start) return false;
  while (is_capitals && at < text.size() && is_space(text[at])) ++at;
  return text.substr(at).starts_with('[');
}

ValueEnd find_value_end(std::string_view text, std::size_t start, bool is_comment) {
  ValueEnd end{kNone};
  ByteWatch watch;
  int open_brackets = 0;
  for (std::size_t at = start; at < text.size(); watch.see(text[at++])) {
    const bool may_be_second_byte = watch.may_expect_second_byte();
    if (text[at] == '[' && !may_be_second_byte) ++open_brackets;
    if (text[at] == '\\' && at + 1 < text.size()) {
      const bool looks_like_end = text[at + 1] == ']' && sgf_goes_on_at(text, at + 2);
      if (looks_like_end && may_be_second_byte) continue;
      if (text[at + 1] == ']') {
        end.swallows_property = looks_like_end && open_brackets == 0;
        open_brackets = std::max(open_brackets - 1, 0);
      }
      watch.see(text[at++]);
    } else if (text[at] == ']') {
      const std::size_t next = text.find_first_of("[]", at + 1);
      const bool is_in_doubt = next != kNone && (may_be_second_byte || open_brackets > 0 ||
                                                 (is_comment && text[next] == ']'));
      if (!is_in_doubt || sgf_goes_on_at(text, at + 1)) {
        end.bracket = at;
        end.swallows_property &= open_brackets > 0;
        break;
      }
      if (may_be_second_byte) continue;
      end.strays.push_back(at);
      open_brackets = std::max(open_brackets - 1, 0);
    }
  }
  return end;
}

}  // namespace ponnuki::sgf
