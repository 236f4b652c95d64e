#include "records/server_record.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/game_facts.hpp"
#include "records/komi.hpp"
#include "records/node_play.hpp"
#include "records/value_end.hpp"
#include "rules/handicap.hpp"

namespace ponnuki::sgf {
namespace {

using ServerFormat = ServerRecord (*)(const TextLines&, const Log&);

// A format shows within so many bytes, even if its first lines are damaged.
constexpr std::size_t kHeaderBytes = 4096;
constexpr int kMostLines = 1'000'000;

TextLines numbered_lines(std::string_view text) {
  TextLines lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (std::ssize(lines) == kMostLines) fail_at(number, "more than 1,000,000 lines");
    // DOS ends a file with a control character, and a download may be padded.
    if (line.find_first_not_of({" \t\v\f\x1A\0", 6}) == std::string::npos) continue;
    lines.push_back({std::string{trim(line)}, number});
  }
  return lines;
}

bool is_ngf_move(const TextLine& line) {
  return line.text.starts_with("PM") && line.text.size() == 9 &&
         std::ranges::all_of(line.text, is_upper);
}

// Of a game that has no moves, or has lost them: the size, and White's name with its rank.
bool is_ngf_header(const TextLines& lines) {
  if (lines.size() < 3 || !to_integer(lines[1].text)) return false;
  const std::vector<std::string> white = split(lines[2].text);
  return white.size() > 1 && is_digit(white.back().front()) &&
         white.back().find_first_of("KDP") != std::string::npos;
}

ServerFormat format_of(const TextLines& lines) {
  for (const TextLine& line : lines) {
    const std::string& text = line.text;
    if (text == "\\HS" || text == "\\GS" || text.starts_with("\\[GAME")) return read_gib;
    if (lower_case(text) == "[header]" || lower_case(text) == "[data]") return read_ugf;
    if (is_ngf_move(line)) return read_ngf;
    // A comment in SGF may quote anything.
    if (text.find("(;") != std::string::npos || text == "(") return nullptr;
  }
  return is_ngf_header(lines) ? read_ngf : nullptr;
}

// GIB and NGF name no encoding, but a client writes "kyu" and "dan" in its own.
std::string encoding_of(const ServerRecord& record) {
  constexpr std::pair<std::string_view, std::string_view> kRankWords[]{{"\xB1\xDE", "EUC-KR"},
                                                                       {"\xB4\xDC", "EUC-KR"},
                                                                       {"\xBC\xB6", "GBK"},
                                                                       {"\xB6\xCE", "GBK"},
                                                                       {"\x8B\x89", "Shift_JIS"},
                                                                       {"\x92\x69", "Shift_JIS"},
                                                                       {"급", "UTF-8"},
                                                                       {"단", "UTF-8"},
                                                                       {"级", "UTF-8"},
                                                                       {"級", "UTF-8"},
                                                                       {"段", "UTF-8"}};
  for (const auto& [word, encoding] : kRankWords) {
    for (const Color color : kColors) {
      if (record.players[color].rank.ends_with(word)) return std::string{encoding};
    }
  }
  return record.encoding;
}

std::string iso_date(const std::string& date) {
  std::string digits = date;
  std::ranges::replace_if(
      digits, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string> parts = split(digits);
  if (!parts.empty() && parts[0].size() == 8) {
    return fmt::format("{}-{}-{}", parts[0].substr(0, 4), parts[0].substr(4, 2),
                       parts[0].substr(6));
  }
  return parts.size() < 3 ? "" : fmt::format("{}-{:0>2}-{:0>2}", parts[0], parts[1], parts[2]);
}

Node root_of(const ServerRecord& record) {
  Node root;
  const auto add = [&](std::string_view name, std::string_view text) {
    if (!trim(text).empty()) root.set(name, to_value(trim(text)));
  };
  add("FF", "4");
  add("GM", "1");
  add("CA", encoding_of(record));
  add("SZ", std::to_string(record.size.columns));
  write_rules(root, record.rules);
  if (record.komi) add("KM", komi_value(*record.komi));
  const std::size_t handicap = record.setup[Color::black].size();
  if (handicap > 1 && record.setup[Color::white].empty()) add("HA", std::to_string(handicap));
  add("PB", record.players[Color::black].name);
  add("BR", record.players[Color::black].rank);
  add("PW", record.players[Color::white].name);
  add("WR", record.players[Color::white].rank);
  add("RE", record.result);
  add("DT", iso_date(record.date));
  add("EV", record.event);
  add("PC", record.place);
  add("CP", record.copyright);
  add("GC", record.description);
  std::vector<Placement> stones;
  for (const Color color : kColors) {
    for (const Point point : record.setup[color]) stones.push_back({point, stone(color)});
  }
  write_setup(root, stones, record.size);
  return root;
}

Tree tree_of(const ServerRecord& record) {
  Tree tree;
  tree[kRoot] = root_of(record);
  std::vector nodes{kRoot};
  for (const auto& [move, line] : record.turns) {
    if (std::ssize(nodes) > Game::kMaxMoves) fail_at(line, "more than 100,000 moves");
    Node& node = tree[nodes.emplace_back(tree.add_child(nodes.back()))];
    write_move(node, move, record.size);
    node.properties.back().line = line;
  }
  for (const auto& [moves, text] : record.comments) {
    tree[nodes[moves]].set("C", to_value(trim(text)));
  }
  return tree;
}

}  // namespace

std::optional<Tree> read_server_record(std::string_view text, const Log& log) {
  const ServerFormat read = format_of(numbered_lines(text.substr(0, kHeaderBytes)));
  if (read == nullptr) return std::nullopt;
  return tree_of(read(numbered_lines(text), log));
}

int read_number(std::string_view text, std::string_view what, int least, int most, int line) {
  try {
    return parse_integer(trim(text), what, least, most);
  } catch (const InputError& error) {
    fail_at(line, error.what());
  }
}

Score read_points(std::string_view text, std::string_view what, int line) {
  const std::optional<double> points = to_real(trim(text));
  if (!points || std::abs(*points) > 100'000) {
    fail_at(line, fmt::format("{} must be a number, not {}", what, quote(text)));
  }
  return Score{*points};
}

BoardSize read_side(std::string_view text, int line) {
  return BoardSize::square(read_number(text, "the board size", 1, kMaxSide, line));
}

Points usual_handicap(std::string_view text, BoardSize size, int line) {
  const int stones =
      read_number(text, "the handicap", 0, std::max(max_fixed_handicap(size), 1), line);
  return stones < 2 ? Points{} : fixed_handicap(size, stones);
}

std::optional<Point> from_top_left(int column, int row, BoardSize size) {
  if (column < 0 || column >= size.columns || row < 0 || row >= size.rows) return std::nullopt;
  return Point::at(column, size.rows - 1 - row);
}

void MoveCounter::count(int number, int line, const Log& log) {
  if (number != next_ && warnings_left_-- > 0) {
    log.warning("line {}: move {} stands where move {} should; the file may be damaged", line,
                number, next_);
  }
  next_ = number + 1;
}

}  // namespace ponnuki::sgf
