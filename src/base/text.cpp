#include "base/text.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>

#include "base/error.hpp"

namespace ponnuki {
namespace {

template <typename Number>
std::optional<Number> to_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

// By the letters and digits of a name.
constexpr std::pair<std::string_view, std::string_view> kSupersets[]{
    {"shiftjis", "CP932"}, {"sjis", "CP932"},        {"xsjis", "CP932"},      {"mskanji", "CP932"},
    {"gb2312", "GBK"},     {"gb231280", "GBK"},      {"euccn", "GBK"},        {"euckr", "CP949"},
    {"ksc5601", "CP949"},  {"ksc56011987", "CP949"}, {"windows949", "CP949"}, {"ms949", "CP949"},
};

Converter converter_from(std::string encoding) {
  std::string letters = lower_case(encoding);
  std::erase_if(letters, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const auto& [name, superset] : kSupersets) {
    if (letters == name) encoding = superset;
  }
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

// Byte order marks, and the parenthesis with which SGF begins.
constexpr std::pair<std::string_view, std::string_view> kEncodingMarks[]{
    {kByteOrderMark, "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"},
    {{"(\0", 2}, "UTF-16LE"},  {{"\0(", 2}, "UTF-16BE"},
};

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) {
    if (is_upper(c)) c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text) { return boost::trim_copy_if(text, is_space); }

std::string_view unquoted(std::string_view text) {
  const bool is_quoted = text.size() >= 2 && text.front() == text.back() &&
                         (text.front() == '"' || text.front() == '\'');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> words;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string in_natural_order(std::string_view text) {
  std::string key;
  while (!text.empty()) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    key += digits == 0 ? lower_case(text.substr(0, 1))
                       : fmt::format("{:0>20}", text.substr(0, digits));
    text.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) lines.emplace_back(take_line(text));
  return lines;
}

std::string marked_encoding(std::string_view bytes) {
  for (const auto& [mark, encoding] : kEncodingMarks) {
    if (bytes.starts_with(mark)) return std::string{encoding};
  }
  return "";
}

std::string decode_text(std::string bytes) {
  // An editor may put UTF-8's mark before bytes that are not UTF-8, and those are not to be lost.
  if (const std::string encoding = marked_encoding(bytes); encoding.starts_with("UTF-16")) {
    bytes = to_utf8(bytes, encoding).text;
  }
  if (bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
  return bytes;
}

Utf8 to_utf8(std::string_view bytes, const std::string& encoding) {
  const Converter converter = converter_from(is_known_encoding(encoding) ? encoding : "UTF-8");
  std::string input{bytes};
  Utf8 result{std::string(4 * input.size(), '\0'), true};
  char* in = input.data();
  char* out = result.text.data();
  std::size_t in_left = input.size();
  std::size_t out_left = result.text.size();
  while (iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) &&
         in_left > 0 && out_left >= 3) {
    out = std::ranges::copy(std::string_view{"\xEF\xBF\xBD"}, out).out;
    out_left -= 3;
    ++in;
    --in_left;
    result.is_whole = false;
  }
  result.text.resize(result.text.size() - out_left);
  return result;
}

bool is_known_encoding(const std::string& encoding) {
  return !encoding.empty() && converter_from(encoding);
}

std::string printable(std::string_view text) {
  std::u32string characters = boost::locale::conv::utf_to_utf<char32_t>(std::string{text});
  std::ranges::replace_if(characters, is_control, U' ');
  return boost::locale::conv::utf_to_utf<char>(characters);
}

std::string quote(std::string_view input) {
  constexpr std::size_t kLongest = 60;
  // One of these may be the very cause of the error.
  constexpr std::u32string_view kUnseen = U"\u00a0\u200b\u200e\u200f\u202f\u3000\ufeff";
  // The input may be a whole file, and a character has at most four bytes.
  const std::string_view start = input.substr(0, 4 * (kLongest + 1));
  const std::u32string characters =
      boost::locale::conv::utf_to_utf<char32_t>(to_utf8(start, "").text);
  std::u32string shown = characters.substr(0, kLongest);
  std::ranges::replace_if(
      shown,
      [&](char32_t c) { return is_control(c) || kUnseen.find(c) != std::u32string_view::npos; },
      U'?');
  return fmt::format("'{}{}'", boost::locale::conv::utf_to_utf<char>(shown),
                     characters.size() > kLongest ? "..." : "");
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  return to_number<std::int64_t>(text);
}

std::optional<std::uint64_t> to_seed(std::string_view text) {
  if (const auto number = to_integer(text)) return static_cast<std::uint64_t>(*number);
  return to_number<std::uint64_t>(text);
}

std::optional<double> to_real(std::string_view text) {
  const std::optional<double> number = to_number<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

int parse_integer(std::string_view text, std::string_view what, int least, int most) {
  const auto number = to_integer(text);
  if (!number || *number < least || *number > most) {
    throw InputError{fmt::format("{} must be a whole number from {} to {}, not {}", what, least,
                                 most, quote(text))};
  }
  return static_cast<int>(*number);
}

double parse_real(std::string_view text, std::string_view what, double least, double most) {
  const auto number = to_real(text);
  if (!number || *number < least || *number > most) {
    throw InputError{
        fmt::format("{} must be a number from {} to {}, not {}", what, least, most, quote(text))};
  }
  return *number;
}

bool parse_switch(std::string_view text, std::string_view what) {
  const std::string word = lower_case(text);
  if (word == "1" || word == "true" || word == "yes" || word == "on") return true;
  if (word == "0" || word == "false" || word == "no" || word == "off") return false;
  throw InputError{fmt::format("{} must be true or false, not {}", what, quote(text))};
}

}  // namespace ponnuki
