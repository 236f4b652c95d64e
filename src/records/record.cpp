#include "records/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/game_facts.hpp"
#include "records/komi.hpp"
#include "records/node_play.hpp"
#include "records/reader.hpp"
#include "records/undos.hpp"
#include "rules/handicap.hpp"

namespace ponnuki::sgf {
namespace {

constexpr std::size_t kMaxPlacements = 1'000'000;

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

// Gathers all setup between two moves into one event.
class EventReader {
 public:
  explicit EventReader(Record& record) : record_{record} {}

  void read(const Node& node, int depth) {
    const NodePlay play = read_play(node, record_.size);
    for (const auto& [point, cell] : play.setup) changes_[point] = cell;
    has_changes_ |= !play.setup.empty();
    if (!play.setup.empty()) line_ = node.properties.front().line;
    for (const auto& [move, line] : play.moves) {
      flush();
      record_.events.push_back({move, {}, {}, line, depth});
    }
    if (play.to_move) to_move_ = play.to_move;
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
    if (placements_ > kMaxPlacements) {
      fail_at(line_, "more than 1,000,000 setup stones");
    }
  }

 private:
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

// Some programs give HA alone, and start with White's move.
std::vector<Placement> implied_handicap(const Record& record, std::int64_t claimed) {
  if (claimed < 2 || claimed > max_fixed_handicap(record.size)) return {};
  std::vector<Placement> stones;
  Board board{record.size};
  for (const Point point : fixed_handicap(record.size, static_cast<int>(claimed))) {
    stones.push_back({point, Cell::black});
    board.set(point, Cell::black);
  }
  bool has_begun = false;
  for (const Record::Event& event : record.events) {
    if (!has_begun && !event.setup.empty()) return {};
    for (const auto& [point, cell] : event.setup) board.set(point, cell);
    if (!event.move || event.move->point.is_pass()) continue;
    if (!std::exchange(has_begun, true) && event.move->color == Color::black) return {};
    if (board[event.move->point] != Cell::empty) return {};
    board.play(*event.move);
  }
  return stones;
}

void read_handicap(const Tree& tree, Record& record, const Log& log) {
  const std::int64_t claimed = to_integer(fact(tree, "HA")).value_or(0);
  record.claims_handicap = claimed > 0;
  record.implied_handicap = implied_handicap(record, claimed);
  if (!record.implied_handicap.empty()) {
    record.events.insert(record.events.begin(), {{}, record.implied_handicap, {}});
  }
  record.handicap = count_handicap(record, claimed);
  if (claimed < 2) return;
  const int line = find_fact(tree, "HA")->line;
  if (!record.implied_handicap.empty()) {
    log.warning("line {}: HA[{}] has no stones, so they go on the usual points", line, claimed);
  } else if (record.handicap != claimed) {
    log.warning("line {}: HA[{}] is taken as {}, by the stones that Black has before White moves",
                line, claimed, record.handicap);
  }
}

bool sets_up_white_stones(const Record& record) {
  return std::ranges::any_of(record.events, [](const Record::Event& event) {
    return std::ranges::count(event.setup, Cell::white, &Placement::cell) > 0;
  });
}

// Fox writes KM[0] for the usual komi, and HA[1] for a game without any. In a handicap game it can
// leave HA[0] and the even game's komi.
void correct_fox(const Tree& tree, Record& record, const Log& log) {
  constexpr Score kLeastEvenKomi{5.5};
  const std::optional<std::int64_t> claimed = to_integer(fact(tree, "HA"));
  if (claimed > 0) return;
  const int stones = sets_up_white_stones(record) ? 0 : count_handicap(record, kMaxArea);
  if (stones > 0 && claimed == 0) {
    record.handicap = stones;
    if (!record.komi || record.komi >= kLeastEvenKomi) record.komi = Score{};
    log.warning(
        "line {}: despite HA[0], Fox's game is taken to have {} handicap stones, and komi {}",
        find_fact(tree, "HA")->line, stones, to_string(*record.komi));
  } else if (stones == 0 && fact(tree, "KM") == "0") {
    record.komi = record.rules.value_or(parse_rules("japanese")).komi;
    log.warning("line {}: Fox's KM[0] in an even game is taken for the usual komi, {}",
                find_fact(tree, "KM")->line, to_string(*record.komi));
  }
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

std::vector<Move> Record::moves() const {
  std::vector<Move> found;
  for (const Event& event : events) {
    if (event.move) found.push_back(*event.move);
  }
  return found;
}

MoveSequence Record::first_sequence() const {
  MoveSequence sequence{Board{size}, {}};
  for (const Event& event : events) {
    if (!event.setup.empty() && !sequence.moves.empty()) break;
    for (const auto& [point, cell] : event.setup) sequence.start.set(point, cell);
    if (event.move) sequence.moves.push_back(*event.move);
  }
  return sequence;
}

Record read_record(const Tree& tree, const Log& log) {
  if (const std::string kind = fact(tree, "GM"); to_integer(kind).value_or(1) > 1) {
    fail(*find_fact(tree, "GM"), kind, "is another game than Go");
  }
  Record record;
  if (const Property* size = find_fact(tree, "SZ")) record.size = read_size(*size);
  record.komi = read_komi(tree, log);
  record.rules = read_rules(tree, log);
  record.result = fact(tree, "RE");
  record.ranks = {{fact(tree, "BR"), fact(tree, "WR")}};

  EventReader events{record};
  int depth = 0;
  for (const NodeId node : tree.main_line()) events.read(tree[node], depth++);
  events.flush();
  read_handicap(tree, record, log);
  if (is_from_fox(tree)) correct_fox(tree, record, log);
  return record;
}

Record read_record(std::string bytes, const Log& log) {
  const Tree tree = Reader{std::move(bytes), log}.first_game();
  warn_of_undo(tree, log);
  return read_record(tree, log);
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
