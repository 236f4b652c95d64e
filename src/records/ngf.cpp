// WBaduk's format: header lines that are known by their place, and then a move to a line.

#include <algorithm>
#include <cmath>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/server_record.hpp"

namespace ponnuki::sgf {
namespace {

struct NgfHeader {
  TextLine title, size, white, black, site, handicap, komi, date, result, moves;
};

// The older form has "GI" before each line.
NgfHeader older_ngf_header(std::span<const TextLine> lines) {
  if (lines.size() < 11) fail_at(lines.back().number, "the header ends before its 11 lines");
  const auto field = [&](std::size_t index) {
    const TextLine& line = lines[index];
    if (!line.text.starts_with("GI")) fail_at(line.number, "a line of the header lacks its GI");
    return TextLine{line.text.substr(2), line.number};
  };
  return {field(0), field(6), field(1), field(2), {}, field(7), field(9), field(5), {}, field(10)};
}

// Empty lines are gone, and the title, the site and the result may have been among them. So the
// numbers show where the others stand.
NgfHeader ngf_header(std::span<const TextLine> lines) {
  if (lines.size() > 1 && lines[1].text.starts_with("GI")) return older_ngf_header(lines);
  const auto is_number = [&](std::size_t index) {
    return index < lines.size() && to_integer(lines[index].text);
  };
  std::size_t next = 0;
  const auto take = [&](bool is_there = true) {
    if (!is_there) return TextLine{};
    if (next == lines.size()) fail_at(lines.back().number, "the header ends before its 12 lines");
    return lines[next++];
  };
  NgfHeader header;
  header.title = take(!is_number(0) || is_number(1));
  header.size = take();
  header.white = take();
  header.black = take();
  header.site = take(lines.size() >= 12 || !is_number(next));
  header.handicap = take();
  take();
  header.komi = take();
  header.date = take();
  take();
  header.result = take(!is_number(next));
  header.moves = take();
  if (next < lines.size()) fail_at(lines[next].number, quote(lines[next].text) + " is not a move");
  return header;
}

// "ann   2D*"
ServerRecord::Player ngf_player(const std::string& text) {
  const std::size_t blank = text.find_last_of(" \t");
  if (blank == std::string::npos) return {text, ""};
  return {text.substr(0, blank), text.substr(blank + 1)};
}

// "Black wins by 0.5!" or "White loses on time"
std::string ngf_result(const TextLine& line, const Log& log) {
  const std::string text = lower_case(line.text);
  const auto says = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  if (!(says("black") || says("white")) || !(says("win") || says("lose"))) {
    if (!text.empty()) {
      log.warning("line {}: the result, {}, cannot be read", line.number, quote(line.text));
    }
    return "";
  }
  const bool names_black = text.find("black") < text.find("white");
  const std::string winner = names_black == (text.find("win") < text.find("lose")) ? "B+" : "W+";
  if (says("resign")) return winner + 'R';
  if (says("time")) return winner + 'T';
  const std::vector<std::string> words = split(text, " \t!");
  const auto margin = std::ranges::find_if(
      words, [](const std::string& word) { return to_real(word).has_value(); });
  return margin == words.end() ? winner : winner + *margin;
}

// PM, two letters for the number, the colour, the column and the row, and those two in reverse.
Move read_ngf_move(const TextLine& line, BoardSize size, MoveCounter& counter, const Log& log) {
  const std::string& text = line.text;
  if (text.size() != 9 || !std::ranges::all_of(text, [](char c) { return c >= 'A' && c <= '_'; }) ||
      (text[4] != 'B' && text[4] != 'W')) {
    fail_at(line.number, quote(text) + " is not a move");
  }
  counter.count(26 * (text[2] - 'A') + text[3] - 'A', line.number, log);
  return {text[4] == 'B' ? Color::black : Color::white,
          from_top_left(text[5] - 'B', text[6] - 'B', size).value_or(kPass)};
}

}  // namespace

ServerRecord read_ngf(const TextLines& lines, const Log& log) {
  // A title or a name may start like a move.
  constexpr std::ptrdiff_t kLinesOfText = 5;
  const auto is_move = [](const TextLine& line) { return line.text.starts_with("PM"); };
  const auto first_move =
      std::find_if(lines.begin() + std::min(kLinesOfText, std::ssize(lines)), lines.end(), is_move);
  const NgfHeader header = ngf_header({lines.begin(), first_move});

  ServerRecord record;
  record.size = read_side(header.size.text, header.size.number);
  Points& handicap = record.setup[Color::black];
  handicap = usual_handicap(header.handicap.text, record.size, header.handicap.number);
  // An even game's komi is written without its half point.
  const double komi = read_points(header.komi.text, "the komi", header.komi.number).points();
  const bool lacks_half = handicap.empty() && komi > 0 && komi == std::floor(komi);
  record.komi = Score{lacks_half ? komi + 0.5 : komi};
  record.players[Color::white] = ngf_player(header.white.text);
  record.players[Color::black] = ngf_player(header.black.text);
  record.result = ngf_result(header.result, log);
  record.date = header.date.text;
  record.event = header.title.text;
  record.place = header.site.text;

  MoveCounter counter;
  for (const TextLine& line : std::span{first_move, lines.end()}) {
    if (is_move(line)) {
      record.turns.push_back({read_ngf_move(line, record.size, counter, log), line.number});
    }
  }
  if (const auto other = std::find_if_not(first_move, lines.end(), is_move); other != lines.end()) {
    log.warning("line {}: this and any other line that is not a move is left out", other->number);
  }
  if (to_integer(header.moves.text) > std::ssize(record.turns)) {
    log.warning("line {}: the header tells of {} moves, but the file has {}", header.moves.number,
                header.moves.text, record.turns.size());
  }
  return record;
}

}  // namespace ponnuki::sgf
