#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The text of GTP 2, which knows nothing of Go.
namespace ponnuki::gtp {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

// A line of input without its line feed. Of one that is too long, only the start is kept.
struct Line {
  std::string text;
  bool is_too_long = false;
};

// Cuts a stream of bytes into lines, at LF, CRLF or CR. A line past the limit is given out at once,
// and its rest dropped.
class LineSplitter {
 public:
  std::vector<Line> feed(std::string_view bytes);

  // At the end of input: the last line, if no line feed ended it.
  std::optional<Line> finish();

 private:
  std::string pending_;
  bool is_dropping_ = false;
  bool is_after_return_ = false;
};

struct CommandText {
  std::string id;
  std::string name;
  std::string rest;   // The arguments with their spacing, which a path may need.
  std::string uncut;  // The same with any comment, which may be a part of that path.
  std::string fault;  // Why the line cannot be a command, if so.
};

// None for a blank line or a comment.
std::optional<CommandText> parse_line(const Line& line);

// With the closing empty line, and no other.
std::string format_reply(bool success, std::string_view id, std::string_view text);

}  // namespace ponnuki::gtp
