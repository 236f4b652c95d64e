#include "lab/regress/regression_file.hpp"

#include <boost/regex.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki::lab {
namespace {

Expectation parse_expectation(std::string_view text, int line) {
  if (!text.starts_with('[')) fail_at(line, "the pattern must stand in [brackets]");
  // GNU Go's own files lack a few closing brackets, and its runner does not mind.
  const std::size_t close = std::min(text.rfind(']'), text.size());
  const std::string_view mark = trim(text.substr(std::min(close + 1, text.size())));
  if (!mark.empty() && mark != "*" && mark != "&") {
    fail_at(line, "only * or & may follow the pattern");
  }
  return {std::string{trim(text.substr(1, close - 1))}, mark == "*", mark == "&", line};
}

}  // namespace

std::vector<ScriptStep> parse_regression_file(std::string bytes) {
  std::vector<ScriptStep> steps;
  int number = 0;
  for (const std::string& raw : split_lines(decode_text(std::move(bytes)))) {
    std::string_view line = trim(raw);
    // Files that were joined have a mark at each seam.
    while (line.starts_with(kByteOrderMark)) line = trim(line.substr(kByteOrderMark.size()));
    ++number;
    if (line.find('\0') != std::string_view::npos) fail_at(number, "binary data");
    if (!line.starts_with('#')) {
      // A line that GTP would drop gets no reply, and must not be waited for.
      const std::string_view command = line.substr(0, line.find('#'));
      const auto is_visible = [](unsigned char c) { return c > ' ' && c != 0x7f; };
      if (std::ranges::any_of(command, is_visible)) {
        steps.push_back({std::string{line}, number, {}});
      }
    } else if (line.starts_with("#?") && line.size() > 2) {
      // A second pattern is left over from a command that has been commented out.
      if (steps.empty() || steps.back().expectation) continue;
      steps.back().expectation = parse_expectation(trim(line.substr(2)), number);
    }
  }
  return steps;
}

bool is_met(const Expectation& expectation, const remote::Reply& reply) {
  if (!reply.success) return false;
  const bool is_negated = expectation.pattern.starts_with('!');
  try {
    const boost::regex pattern{expectation.pattern.substr(is_negated ? 1 : 0),
                               boost::regex::perl | boost::regex::mod_s};
    return boost::regex_match(reply.text, pattern) != is_negated;
  } catch (const std::runtime_error&) {
    fail_at(expectation.line, "cannot use the pattern " + quote(expectation.pattern));
  }
}

}  // namespace ponnuki::lab
