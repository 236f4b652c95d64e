#include "gtp/protocol.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace ponnuki::gtp {
namespace {

constexpr std::size_t kKeptOfLongLine = 64;

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::vector<Line> LineSplitter::feed(std::string_view bytes) {
  std::vector<Line> lines;
  while (!bytes.empty()) {
    if (std::exchange(is_after_return_, false) && bytes.front() == '\n') {
      bytes.remove_prefix(1);
      continue;
    }
    const std::size_t end = bytes.find_first_of("\r\n");
    if (!is_dropping_) pending_ += bytes.substr(0, end);
    if (pending_.size() > kMaxLineBytes) {
      lines.push_back({pending_.substr(0, kKeptOfLongLine), true});
      pending_.clear();
      is_dropping_ = true;
    }
    if (end == std::string_view::npos) break;
    if (!std::exchange(is_dropping_, false)) lines.push_back({std::exchange(pending_, {})});
    is_after_return_ = bytes[end] == '\r';
    bytes.remove_prefix(end + 1);
  }
  return lines;
}

std::optional<Line> LineSplitter::finish() {
  if (pending_.empty()) return std::nullopt;
  return Line{std::exchange(pending_, {})};
}

std::optional<CommandText> parse_line(const Line& line) {
  std::string text = line.text;
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  CommandText command;
  // Dropping a NUL like other control characters could turn damaged input into a move.
  if (text.find('\0') < text.find('#')) command.fault = "the line holds a NUL byte";
  if (line.is_too_long) command.fault = "the line is longer than 1 MB";
  std::ranges::replace(text, '\t', ' ');
  std::erase_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; });

  const std::size_t comment = std::min(text.find('#'), text.size());
  std::string_view rest = std::string_view{text}.substr(0, comment);
  if (trim(rest).empty() && command.fault.empty()) return std::nullopt;
  command.name = take_word(rest);
  if (std::ranges::all_of(command.name, is_digit)) {
    command.id = std::exchange(command.name, take_word(rest));
  }
  command.rest = trim(rest);
  command.uncut = trim(std::string_view{text}.substr(comment - rest.size()));
  return command;
}

std::string format_reply(bool success, std::string_view id, std::string_view text) {
  std::string reply = (success ? "=" : "?") + std::string{id} + ' ';
  for (const char c : text) {
    if (c != '\n' || reply.back() != '\n') reply += c;
  }
  return reply + (reply.back() == '\n' ? "\n" : "\n\n");
}

}  // namespace ponnuki::gtp
