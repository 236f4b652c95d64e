// Tygem's format: header lines such as \[KEY=value\], and then the game between \GS and \GE.

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/server_record.hpp"

namespace ponnuki::sgf {
namespace {

class GibHeader {
 public:
  // The same facts stand in lines of their own, in GAMEINFOMAIN as NAME:value, and in GAMETAG after
  // a letter.
  void read(const TextLine& line) {
    const std::size_t equals = line.text.find('=');
    if (equals == std::string::npos) return;
    const std::string key = line.text.substr(2, equals - 2);
    std::string value = line.text.substr(equals + 1);
    if (value.ends_with("\\]")) value.resize(value.size() - 2);
    put(key, value, line);
    if (key != "GAMEINFOMAIN" && key != "GAMETAG") return;
    for (const std::string& item : split(value, ",")) {
      const std::string_view field = trim(item);
      const std::size_t name_end = key == "GAMETAG" ? 1 : field.find(':');
      if (name_end >= field.size()) continue;
      put(field.substr(0, name_end), field.substr(key == "GAMETAG" ? 1 : name_end + 1), line);
    }
  }

  // The first of these that has a value.
  TextLine find(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
      if (const auto found = fields_.find(key); found != fields_.end()) return found->second;
    }
    return {"", 0};
  }

 private:
  void put(std::string_view key, std::string_view value, const TextLine& line) {
    if (!trim(value).empty()) fields_.emplace(key, TextLine{std::string{trim(value)}, line.number});
  }

  std::map<std::string, TextLine, std::less<>> fields_;
};

std::optional<Score> in_tenths(const TextLine& field, std::string_view what) {
  if (field.text.empty()) return std::nullopt;
  return Score{read_number(field.text, what, -100'000, 100'000, field.number) / 10.0};
}

// "ann (2D)"
ServerRecord::Player gib_player(const std::string& text) {
  const std::size_t open = text.rfind('(');
  if (open == std::string::npos || !text.ends_with(')')) return {text, ""};
  return {text.substr(0, open), text.substr(open + 1, text.size() - open - 2)};
}

std::string gib_result(const GibHeader& header) {
  constexpr std::string_view kByCode[]{"B+", "W+", "", "B+R", "W+R", "", "", "B+T", "W+T"};
  const std::int64_t code = to_integer(header.find({"GRLT", "W"}).text).value_or(-1);
  if (code < 0 || code >= std::ssize(kByCode)) return "";
  std::string result{kByCode[code]};
  if (!result.ends_with('+')) return result;
  const Score margin =
      in_tenths(header.find({"ZIPSU", "Z", "GAMEZIPSU"}), "the margin").value_or(Score{});
  return margin > Score{} ? result + to_string(margin) : result;
}

void read_gib_facts(const GibHeader& header, ServerRecord& record, const Log& log) {
  record.komi = in_tenths(header.find({"GONGJE", "G", "GAMEGONGJE"}), "the komi");
  record.players[Color::black] = gib_player(header.find({"GAMEBLACKNAME"}).text);
  record.players[Color::white] = gib_player(header.find({"GAMEWHITENAME"}).text);
  record.result = gib_result(header);
  record.date = header.find({"C", "GAMEDATE"}).text;
  record.event = header.find({"GAMENAME"}).text;
  record.place = header.find({"GAMEPLACE"}).text;
  record.description = header.find({"GAMECOMMENT"}).text;
  if (const TextLine dum = header.find({"DUM", "GAMEDUM"}); to_integer(dum.text).value_or(0) != 0) {
    log.warning("line {}: DUM, {}, may be a komi that White gives; it is not counted", dum.number,
                quote(dum.text));
  }
}

// STO 0 NUMBER COLOUR COLUMN ROW
Move read_gib_stone(const std::vector<std::string>& fields, BoardSize size, int line) {
  const int color = read_number(fields[3], "the colour", 1, 2, line);
  const int column = read_number(fields[4], "the column", 0, size.columns - 1, line);
  const int row = read_number(fields[5], "the row", 0, size.rows - 1, line);
  return {color == 1 ? Color::black : Color::white, *from_top_left(column, row, size)};
}

Color next_to_move(const ServerRecord& record) {
  if (!record.turns.empty()) return opponent(record.turns.back().move.color);
  return record.setup[Color::black].empty() ? Color::black : Color::white;
}

void read_gib_play(const TextLine& line, ServerRecord& record, MoveCounter& counter,
                   const Log& log) {
  const std::vector<std::string> fields = split(line.text);
  const std::string& kind = fields.front();
  const std::size_t needed = kind == "STO" ? 6 : (kind == "INI" ? 4 : (kind == "SKI" ? 3 : 0));
  if (needed == 0) return;
  if (fields.size() < needed) fail_at(line.number, quote(line.text) + " is cut short");
  if (kind == "INI") {
    record.setup[Color::black] = usual_handicap(fields[3], record.size, line.number);
    return;
  }
  const int number = read_number(fields[2], "the move's number", 0, Game::kMaxMoves, line.number);
  counter.count(number - 1, line.number, log);
  record.turns.push_back({kind == "STO" ? read_gib_stone(fields, record.size, line.number)
                                        : Move{next_to_move(record), kPass},
                          line.number});
}

}  // namespace

ServerRecord read_gib(const TextLines& lines, const Log& log) {
  ServerRecord record;
  GibHeader header;
  MoveCounter counter;
  bool has_begun = false;
  auto line = lines.begin();
  for (; line != lines.end() && line->text != "\\GE"; ++line) {
    has_begun |= line->text == "\\GS";
    if (line->text.starts_with("\\[")) {
      header.read(*line);
    } else {
      read_gib_play(*line, record, counter, log);
    }
  }
  const int last = lines.back().number;
  if (!has_begun && record.turns.empty()) fail_at(last, "the file ends before its game, at \\GS");
  if (line == lines.end()) {
    log.warning("line {}: the file ends without \\GE, so moves may be missing", last);
  } else if (++line != lines.end()) {
    log.warning("line {}: what follows the game is left out", line->number);
  }
  read_gib_facts(header, record, log);
  return record;
}

}  // namespace ponnuki::sgf
