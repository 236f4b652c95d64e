#include "records/value_end.hpp"

#include <boost/locale/utf.hpp>

#include "base/text.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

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

// Follows a value, to tell whether a byte of it could be the second of a character.
class SecondBytes {
 public:
  SecondBytes(std::string_view text, std::size_t start)
      : text_{text}, start_{start}, utf8_end_{text.data() + start} {}

  // In UTF-8, a sign of ASCII never is.
  bool may_be_at(std::size_t at) {
    return at > start_ && static_cast<unsigned char>(text_[at - 1]) > 0x80 && !is_utf8_before(at);
  }

  // To be asked of signs of ASCII, in their order.
  bool is_utf8_before(std::size_t at) {
    using Utf8Traits = boost::locale::utf::utf_traits<char>;
    const char* end = text_.data() + at;
    while (is_utf8_ && utf8_end_ < end) {
      is_utf8_ = boost::locale::utf::is_valid_codepoint(Utf8Traits::decode(utf8_end_, end));
    }
    return is_utf8_;
  }

 private:
  std::string_view text_;
  std::size_t start_;
  const char* utf8_end_;
  bool is_utf8_ = true;
};

class ValueScan {
 public:
  ValueScan(std::string_view text, std::size_t start, bool is_comment)
      : text_{text}, at_{start}, is_comment_{is_comment}, second_bytes_{text, start} {}

  ValueEnd run() && {
    for (; at_ < text_.size() && end_.bracket == kNowhere; ++at_) {
      if (text_[at_] == '[' && !second_bytes_.may_be_at(at_)) ++open_brackets_;
      if (text_[at_] == '\\') {
        see_backslashes();
      } else if (text_[at_] == ']') {
        see_bracket();
      }
    }
    end_.swallows_property &= open_brackets_ > 0;
    return std::move(end_);
  }

 private:
  // If the first of them could be half a character, their number does not tell whether a ']' after
  // them is escaped.
  void see_backslashes() {
    const std::size_t after = std::min(text_.find_first_not_of('\\', at_), text_.size());
    const bool is_in_doubt = second_bytes_.may_be_at(at_);
    const bool is_odd = (after - at_) % 2 == 1;
    if (!text_.substr(after).starts_with(']') || !(is_odd || is_in_doubt)) {
      at_ = is_odd ? after : after - 1;
      return;
    }
    at_ = after;
    const bool looks_like_end = sgf_goes_on_at(text_, at_ + 1);
    if (is_in_doubt && (looks_like_end || (!is_odd && text_.find(']', at_ + 1) == kNowhere))) {
      end_.bracket = at_;
      return;
    }
    end_.swallows_property = looks_like_end && open_brackets_ == 0;
    close_bracket();
  }

  void see_bracket() {
    const bool may_be_second_byte = second_bytes_.may_be_at(at_);
    const std::size_t next = text_.find_first_of("[]", at_ + 1);
    const bool is_in_doubt = next != kNowhere && (may_be_second_byte || open_brackets_ > 0 ||
                                                  (is_comment_ && text_[next] == ']'));
    if (!is_in_doubt || sgf_goes_on_at(text_, at_ + 1)) {
      end_.bracket = at_;
    } else if (!may_be_second_byte) {
      end_.strays.push_back(at_);
      close_bracket();
    }
  }

  void close_bracket() { open_brackets_ = std::max(open_brackets_ - 1, 0); }

  std::string_view text_;
  std::size_t at_;
  bool is_comment_;
  SecondBytes second_bytes_;
  ValueEnd end_{kNowhere};
  int open_brackets_ = 0;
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
  return ValueScan{text, start, is_comment}.run();
}

std::string to_value(std::string_view text) {
  SecondBytes second_bytes{text, 0};
  std::string value;
  bool follows_first_byte = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_special = c == ']' || c == '\\';
    if (is_special && !(follows_first_byte && second_bytes.may_be_at(at))) value += '\\';
    value += c;
    // A soft line break keeps what follows from being taken for SGF.
    if (c == ']' && at + 1 < text.size() && !second_bytes.is_utf8_before(at) &&
        sgf_goes_on_at(text, at + 1)) {
      value += "\\\n";
    }
    follows_first_byte = !follows_first_byte && static_cast<unsigned char>(c) > 0x80;
  }
  return value;
}

}  // namespace ponnuki::sgf
