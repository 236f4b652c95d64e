#include "report/comment_lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/tree.hpp"

namespace ponnuki {
namespace {

// KaTrain divides a comment by two of these, and shows only the parts that have no single one.
constexpr std::string_view kKaTrainMarker = "\u3164";
constexpr std::string_view kKaTrainDivider = "\u3164\u3164";

std::size_t break_at(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("\r\n")) return 2;
  return rest.starts_with('\n') || rest.starts_with('\r') ? 1 : 0;
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
  while (at < text.size() && break_at(text, at) == 0 &&
         !text.substr(at).starts_with(kKaTrainMarker)) {
    const bool is_escape = text[at] == '\\' && at + 1 < text.size();
    at += is_escape ? 1 + std::max<std::size_t>(break_at(text, at + 1), 1) : 1;
  }
  return at;
}

void drop_last_break(std::string& text) {
  if (text.ends_with('\n')) text.pop_back();
  if (text.ends_with('\r')) text.pop_back();
}

}  // namespace

void add_lines(std::string& comment, std::string_view lines) {
  const std::size_t marker = std::min(comment.find(kKaTrainMarker), comment.size());
  if (marker == comment.size() || comment.substr(marker).starts_with(kKaTrainDivider)) {
    comment.insert(marker, "\n\n" + std::string{lines});
  } else {
    comment.insert(0, std::string{lines}.append(kKaTrainDivider));
  }
}

bool remove_lines(std::string& comment, const std::function<bool(std::string_view)>& is_to_go) {
  const std::string_view text = comment;
  std::string kept;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = end_of_line(text, at);
    const std::string_view line = text.substr(at, end - at);
    const std::size_t next = end + break_at(text, end);
    if (line.empty() || !is_to_go(trim(sgf::unescaped(line)))) {
      const std::size_t until = next == at ? at + kKaTrainMarker.size() : next;
      kept += text.substr(at, until - at);
      at = until;
    } else if (next > end && end_of_line(text, next) > next) {
      at = next;  // The line under it takes its place.
    } else if (kept.empty()) {
      at = next + break_at(text, next);
      if (text.substr(at).starts_with(kKaTrainDivider)) at += kKaTrainDivider.size();
    } else {
      drop_last_break(kept);
      drop_last_break(kept);
      at = end;
    }
  }
  const bool has_changed = kept.size() != comment.size();
  comment = std::move(kept);
  return has_changed;
}

}  // namespace ponnuki
