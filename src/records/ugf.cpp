// Pandanet's format, UGF or UGI: sections such as [Header], with KEY=value, and [Data].

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/server_record.hpp"

namespace ponnuki::sgf {
namespace {

// Between commas. Empty ones count, and so do those past the end.
std::string ugf_field(std::string_view text, int index) {
  for (; index > 0; --index) {
    const std::size_t comma = text.find(',');
    text = comma == std::string_view::npos ? "" : text.substr(comma + 1);
  }
  return std::string{trim(text.substr(0, text.find(',')))};
}

// "B,7.50"
std::string ugf_result(std::string_view text) {
  const std::string winner = ugf_field(text, 0);
  if (winner != "B" && winner != "W") return "";
  const double margin = to_real(ugf_field(text, 1)).value_or(0);
  return winner + '+' + (margin > 0 && margin < Score::kLimit ? to_string(Score{margin}) : "");
}

class UgfReader {
 public:
  UgfReader(const TextLines& lines, const Log& log) : log_{log}, last_line_{lines.back().number} {
    TextLines* section = &sections_[""];
    for (const TextLine& line : lines) {
      const std::string_view text = line.text;
      if (text.size() > 2 && text.starts_with('[') && text.ends_with(']') &&
          std::ranges::all_of(text.substr(1, text.size() - 2), is_letter)) {
        section = &sections_[lower_case(text)];
      } else {
        section->push_back(line);
      }
    }
  }

  ServerRecord run() && {
    if (!sections_.contains("[header]")) fail_at(1, "the file lacks its [Header]");
    read_conditions();
    read_facts();
    if (!sections_.contains("[data]")) fail_at(last_line_, "the file ends before its [Data]");
    const bool counts_from_bottom = lower_case(header("coordinatetype").text) == "igs";
    if (!counts_from_bottom) {
      log_.warning("line {}: CoordinateType is not IGS, so rows are counted from the top",
                   header("coordinatetype").number);
    }
    for (const TextLine& line : sections_["[data]"]) {
      if (!line.text.starts_with('#')) read_move(line, counts_from_bottom);
    }
    read_review();
    return std::move(record_);
  }

 private:
  TextLine header(std::string_view key) const {
    for (const auto& [text, number] : sections_.at("[header]")) {
      const std::size_t equals = text.find('=');
      if (equals != std::string::npos && lower_case(trim(text.substr(0, equals))) == key) {
        return {std::string{trim(text.substr(equals + 1))}, number};
      }
    }
    return {"", 1};
  }

  void read_conditions() {
    const TextLine crypt = header("crypt");
    if (!crypt.text.empty() && ugf_field(crypt.text, 0) != "0") {
      fail_at(crypt.number, "the moves are scrambled; have Pandanet's program save them as SGF");
    }
    const TextLine size = header("size");
    if (!size.text.empty()) record_.size = read_side(size.text, size.number);
    const TextLine handicap = header("hdcp");
    if (const std::string komi = ugf_field(handicap.text, 1); !komi.empty()) {
      record_.komi = read_points(komi, "the komi", handicap.number);
    }
    const TextLine rule = header("rule");
    const std::optional<Rules> rules = find_rules(rule.text);
    record_.rules = rules.value_or(parse_rules("japanese"));
    if (!rules && !rule.text.empty() && lower_case(rule.text) != "jpn") {
      log_.warning("line {}: the rules, {}, are unknown, and are taken as Japanese", rule.number,
                   quote(rule.text));
    }
  }

  void read_facts() {
    for (const Color color : kColors) {
      const std::string player = header(color == Color::black ? "playerb" : "playerw").text;
      record_.players[color] = {ugf_field(player, 0), ugf_field(player, 1)};
    }
    record_.result = ugf_result(header("winner").text);
    record_.date = ugf_field(header("date").text, 0);
    record_.event = join(split(header("title").text, ","), ", ");
    record_.place = header("place").text;
    record_.copyright = header("copyright").text;
    record_.description = header("comment").text;
    const std::string language = header("lang").text;
    if (is_known_encoding(language)) record_.encoding = language == "SJIS" ? "Shift_JIS" : language;
  }

  // "QP,B1,1,0": the point, the colour, and the move's number, which is 0 for a handicap stone.
  void read_move(const TextLine& line, bool counts_from_bottom) {
    const std::string letters = ugf_field(line.text, 0);
    const std::optional<Color> color = to_color(ugf_field(line.text, 1).substr(0, 1));
    if (letters.size() != 2 || !std::ranges::all_of(letters, is_upper) || !color) {
      fail_at(line.number, quote(line.text) + " is not a move");
    }
    const int number =
        read_number(ugf_field(line.text, 2), "the move's number", 0, Game::kMaxMoves, line.number);
    const int row = letters[1] - 'A';
    const std::optional<Point> point = from_top_left(
        letters[0] - 'A', counts_from_bottom ? record_.size.rows - 1 - row : row, record_.size);
    if (number > 0) {
      counter_.count(number, line.number, log_);
      record_.turns.push_back({{*color, point.value_or(kPass)}, line.number});
    } else if (!point) {
      fail_at(line.number, quote(line.text) + " is not on the board");
    } else {
      record_.setup[*color].push_back(*point);
    }
  }

  // ".Comment,N" begins the lines on node N. The game's nodes count from 1, before the first move.
  void read_review() {
    std::string* comment = nullptr;
    for (const auto& [text, number] : sections_["[reviewcomment]"]) {
      if (text.starts_with(".Comment,")) {
        const std::int64_t node = to_integer(ugf_field(text, 1)).value_or(0);
        const bool is_of_game = node >= 1 && node - 1 <= std::ssize(record_.turns);
        comment = is_of_game ? &record_.comments[static_cast<std::size_t>(node - 1)] : nullptr;
      } else if (comment != nullptr) {
        comment->append(text).append("\n");
      }
    }
    const TextLines& nodes = sections_["[reviewnode]"];
    const auto variation = std::ranges::find(nodes, "VARIATION,", &TextLine::text);
    if (variation != nodes.end()) {
      log_.warning("line {}: variations and their comments are left out", variation->number);
    }
  }

  const Log& log_;
  int last_line_;
  std::map<std::string, TextLines> sections_;
  MoveCounter counter_;
  ServerRecord record_;
};

}  // namespace

ServerRecord read_ugf(const TextLines& lines, const Log& log) {
  return UgfReader{lines, log}.run();
}

}  // namespace ponnuki::sgf
