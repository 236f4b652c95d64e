#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// ASCII only, so that no locale changes what a file or a command means.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view unquoted(std::string_view text);
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r\n");

// A key for sorting that puts "game2" before "game10", and "2026-9-1" before "2026-10-1".
std::string in_natural_order(std::string_view text);

// LF, CRLF and a lone CR each end a line. Empty lines are kept.
std::string_view take_line(std::string_view& text);
std::vector<std::string> split_lines(std::string_view text);

// The Unicode encoding that a file's first bytes declare. Empty if they declare none.
std::string marked_encoding(std::string_view bytes);

// UTF-8 without a byte order mark if the file declares its encoding so, or else the same bytes.
std::string decode_text(std::string bytes);

struct Utf8 {
  std::string text;
  bool is_whole;  // Or else U+FFFD stands for what could not be decoded.
};

// From an encoding as iconv names it, or from UTF-8 if the name is empty or unknown. Shift_JIS,
// GB2312 and EUC-KR mean their Windows supersets, as they do in a browser.
Utf8 to_utf8(std::string_view bytes, const std::string& encoding);
bool is_known_encoding(const std::string& encoding);

// For a terminal or a line of a file: UTF-8 with a space for each control character.
std::string printable(std::string_view text);

// The user's input as an error message may repeat it: in quotes, short and printable.
std::string quote(std::string_view input);

// The whole text as a finite number, or nothing.
std::optional<std::int64_t> to_integer(std::string_view text);
std::optional<std::uint64_t> to_seed(std::string_view text);  // Signed or unsigned.
std::optional<double> to_real(std::string_view text);

// As above, but an InputError names `what` and the range.
int parse_integer(std::string_view text, std::string_view what, int least, int most);
double parse_real(std::string_view text, std::string_view what, double least, double most);
bool parse_switch(std::string_view text, std::string_view what);

template <typename Range, typename ToText>
std::string join(const Range& items, std::string_view separator, const ToText& to_text) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text += before;
    text += to_text(item);
    before = separator;
  }
  return text;
}

template <typename Range>
std::string join(const Range& texts, std::string_view separator) {
  return join(texts, separator, [](std::string_view text) { return text; });
}

}  // namespace ponnuki
