#include "sgf/record.hpp"

#include <cmath>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sgf/sgf_parser.hpp"

namespace ponnuki::sgf {
namespace {

[[noreturn]] void fail(const Property& property, std::string_view value, std::string_view cause) {
  fail_at(property.line, fmt::format("{} {} {}", property.name, quote(value), cause));
}

// The first with a value. Game information is not always in the root.
const Property* find(const std::vector<Node>& nodes, std::string_view name) {
  for (const Node& node : nodes) {
    for (const Property& property : node) {
      if (property.name == name && !trim(property.values.front()).empty()) return &property;
    }
  }
  return nullptr;
}

std::string value_of(const std::vector<Node>& nodes, std::string_view name) {
  const Property* property = find(nodes, name);
  return property == nullptr ? "" : std::string{trim(property->values.front())};
}

BoardSize read_size(const Property& property) {
  const std::vector<std::string> sides = split(property.values.front(), ":x \t\r\n");
  const auto side = [](const std::string& text) {
    return static_cast<int>(std::clamp<std::int64_t>(to_integer(text).value_or(0), 0, 99));
  };
  if (sides.size() == 1 || sides.size() == 2) {
    const BoardSize size{side(sides.front()), side(sides.back())};
    if (size.is_valid()) return size;
  }
  fail(property, property.values.front(), "is not a board size from 1 to 25");
}

std::optional<Score> read_komi(std::string text) {
  std::ranges::replace(text, ',', '.');
  // A unit may follow.
  if (!to_real(text)) text.resize(std::min(text.size(), text.find_first_not_of("+-.0123456789")));
  const std::optional<double> komi = to_real(text);
  if (!komi || std::abs(*komi) > Score::kLimit) return std::nullopt;
  // Fox writes hundredths: of a stone, worth two points, under Chinese rules, or else of a point.
  const std::int64_t whole = to_integer(text).value_or(0);
  if (std::abs(whole) > 200 && std::abs(whole) < 1000) {
    if (std::abs(whole) < 400 && whole % 25 == 0 && whole % 50 != 0) return Score{*komi / 50};
    if (whole % 50 == 0) return Score{*komi / 100};
  }
  return Score{*komi};
}

std::optional<Point> read_point(std::string_view value, BoardSize size) {
  const std::string letters = lower_case(trim(value));
  if (letters.size() != 2) return std::nullopt;
  const int column = letters[0] - 'a';
  const int from_top = letters[1] - 'a';
  if (column < 0 || column >= size.columns || from_top < 0 || from_top >= size.rows) {
    return std::nullopt;
  }
  return Point::at(column, size.rows - 1 - from_top);
}

bool means_no_point(std::string_view value) {
  const std::string word = lower_case(trim(value));
  return word.empty() || word == "tt" || word == "pass";
}

Move read_move(const Property& property, BoardSize size) {
  const std::string& value = property.values.front();
  const std::optional<Point> point = read_point(value, size);
  if (!point && !means_no_point(value)) fail(property, value, "is not on the board");
  return {*to_color(property.name), point.value_or(kPass)};
}

// Each value is a point or two corners of a rectangle. Like GNU Go, we ignore what follows a comma.
void read_setup(const Property& property, Cell cell, BoardSize size,
                PointMap<std::optional<Cell>>& changes) {
  for (const std::string_view whole : property.values) {
    const std::string_view value = whole.substr(0, whole.find(','));
    const std::size_t colon = value.find(':');
    const auto from = read_point(value.substr(0, colon), size);
    const auto to =
        colon == std::string_view::npos ? from : read_point(value.substr(colon + 1), size);
    if (!from && means_no_point(value)) continue;
    if (!from || !to) fail(property, value, "is not on the board");
    for (const Point point : rectangle(*from, *to)) changes[point] = cell;
  }
}

std::optional<Color> read_player(std::string_view value) {
  value = trim(value);
  if (value == "1" || value == "2") return value == "1" ? Color::black : Color::white;
  return to_color(value);
}

// Gathers all setup between two moves into one event.
class EventReader {
 public:
  explicit EventReader(Record& record) : record_{record} {}

  void read(const Node& node) {
    for (const Property& property : node) {
      if (property.name == "AB") set_up(property, Cell::black);
      if (property.name == "AW") set_up(property, Cell::white);
      if (property.name == "AE") set_up(property, Cell::empty);
    }
    for (const Property& property : node) {
      if (property.name != "B" && property.name != "W") continue;
      flush();
      record_.events.push_back({read_move(property, record_.size), {}, {}, property.line});
    }
    for (const Property& property : node) {
      if (property.name == "PL") to_move_ = read_player(property.values.front());
    }
  }

  void flush() {
    if (!has_changes_ && !to_move_) return;
    Record::Event& event = record_.events.emplace_back();
    event.to_move = std::exchange(to_move_, std::nullopt);
    for (const Point point : record_.size.points()) {
      if (changes_[point]) event.setup.push_back({point, *changes_[point]});
    }
    changes_ = {};
    has_changes_ = false;
    placements_ += event.setup.size();
    if (placements_ > kMaxValues) {
      fail_at(line_, "more than 1,000,000 moves and stones");
    }
  }

 private:
  void set_up(const Property& property, Cell cell) {
    read_setup(property, cell, record_.size, changes_);
    has_changes_ = true;
    line_ = property.line;
  }

  Record& record_;
  PointMap<std::optional<Cell>> changes_{};
  bool has_changes_ = false;
  std::optional<Color> to_move_;
  std::size_t placements_ = 0;
  int line_ = 0;
};

// HA is believed as far as Black has stones, set up or played, before White's first move.
int count_handicap(const Record& record, std::int64_t claimed) {
  std::int64_t stones = 0;
  for (const Record::Event& event : record.events) {
    if (event.move && !event.move->point.is_pass()) {
      if (event.move->color == Color::white) break;
      ++stones;
    }
    stones += std::ranges::count(event.setup, Cell::black, &Placement::cell);
  }
  stones = std::min({stones, claimed, std::int64_t{record.size.area()}});
  return stones < 2 ? 0 : static_cast<int>(stones);
}

void play_recorded(Game& game, const Record::Event& event, const Log& log, int& warnings_left) {
  const Move move = *event.move;
  const Legality legality = game.legality(move);
  if (legality == Legality::occupied) {
    fail_at(event.line, fmt::format("move {}, {} {}, is onto a stone", game.move_count() + 1,
                                    title(move.color), to_string(move.point)));
  }
  if (legality != Legality::legal && warnings_left-- > 0) {
    log.warning("line {}: move {}, {} {}, is a {} that {} rules forbid; it is played as recorded",
                event.line, game.move_count() + 1, title(move.color), to_string(move.point),
                legality == Legality::suicide ? "suicide" : "repetition", game.rules().name);
  }
  game.play(move);
}

}  // namespace

Record read_record(std::string bytes) {
  const std::vector<Node> nodes = parse_main_line(decode_text(std::move(bytes)));
  if (const Property* game = find(nodes, "GM"); game != nullptr) {
    const std::string_view kind = trim(game->values.front());
    if (to_integer(kind).value_or(1) > 1) fail(*game, kind, "is another game than Go");
  }
  Record record;
  if (const Property* size = find(nodes, "SZ"); size != nullptr) record.size = read_size(*size);
  record.komi = read_komi(value_of(nodes, "KM"));
  if (!record.komi) record.unreadable_komi = value_of(nodes, "KM");
  record.result = value_of(nodes, "RE");
  record.rules = to_rules(value_of(nodes, "RU"));
  if (!record.rules) record.unknown_rules = value_of(nodes, "RU");

  EventReader events{record};
  for (const Node& node : nodes) events.read(node);
  events.flush();
  record.handicap = count_handicap(record, to_integer(value_of(nodes, "HA")).value_or(0));
  return record;
}

Game replay(const Record& record, const Rules& rules, std::optional<int> stop, const Log& log) {
  Game game{record.size, rules};
  game.set_komi(record.komi);
  game.set_handicap(record.handicap);
  int warnings_left = 10;
  for (const Record::Event& event : record.events) {
    if (!event.move) {
      const bool is_handicap = game.move_count() == 0 && record.handicap > 0 &&
                               std::ssize(event.setup) == record.handicap;
      game.set_up(event.setup, event.to_move.value_or(is_handicap ? Color::white : game.to_move()));
    } else if (game.move_count() + 1 == stop) {
      game.set_up({}, event.move->color);
      return game;
    } else {
      play_recorded(game, event, log, warnings_left);
    }
  }
  const std::string result = lower_case(record.result);
  if (result.starts_with("b+r")) game.resign(Color::white);
  if (result.starts_with("w+r")) game.resign(Color::black);
  return game;
}

}  // namespace ponnuki::sgf
