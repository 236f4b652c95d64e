#include "selfplay/starts.hpp"

#include "board/fast_board.hpp"
#include "rules/handicap.hpp"
#include "selfplay/siege.hpp"

namespace ponnuki::selfplay {
namespace {

enum class Kind { middle, ending, siege, empty_board };

// The positions of an episode teach much the same ownership, so episodes are short.
constexpr int kLongestScript = 4;
constexpr int kShortestBranch = 3;
constexpr int kLongestBranch = 14;
constexpr int kLongestEnding = 24;
constexpr int kSiegeMoves = 7;
constexpr int kLastMovesOfRecord = 12;
constexpr float kHandicapShare = 0.15F;

// A whole game has as many positions as dozens of the other stretches.
Kind draw_kind(BoardSize size, Random& random) {
  const float whole_games = 3 / static_cast<float>(size.area());
  return static_cast<Kind>(random.weighted(std::array{0.6F, 0.1F, 0.2F, whole_games}));
}

Game set_up(const Board& board, Color to_move, const Rules& rules) {
  Game game{board.size(), rules};
  game.set_up(difference(game.board(), without_smothered_chains(board)), to_move);
  return game;
}

Game empty_board(BoardSize size, const Rules& rules, Random& random) {
  Board board{size};
  if (random.fraction() >= kHandicapShare) return set_up(board, Color::black, rules);
  const int stones = 2 + random.below(std::min(8, size.area() / 20 + 1));
  for (const Point point : free_handicap(size, stones)) board.set(point, Cell::black);
  return set_up(board, Color::white, rules);
}

// The script is all the rest of the record.
Start from_record(const Library& library, BoardSize size, Kind kind, Random& random) {
  const Rules rules = draw_rules(random);
  const std::optional<BoardSize> recorded_size = library.nearest_size(size);
  if (!recorded_size) return {empty_board(size, rules, random), {}, 0};
  const RecordedGame& record = library.draw(*recorded_size, random);
  const auto length = static_cast<int>(record.moves.size());
  const int stop = kind == Kind::ending ? std::max(0, length - 1 - random.below(kLastMovesOfRecord))
                                        : random.below(length);
  Game game = set_up(record.start, record.moves.front().color, rules);
  std::span<const Move> rest = record.moves;
  for (; game.move_count() < stop && game.is_legal(rest.front()); rest = rest.subspan(1)) {
    game.play(rest.front());
  }
  if (game.size() == size) return {std::move(game), rest, 0};
  return {set_up(cut_down(game.board(), size, random), game.to_move(), rules), {}, 0};
}

}  // namespace

Start draw_start(const Library& library, BoardSize size, Random& random) {
  const Kind kind = draw_kind(size, random);
  if (kind == Kind::empty_board) {
    return {empty_board(size, draw_rules(random), random), {}, 2 * size.area()};
  }
  Start start = from_record(library, size, kind, random);
  if (kind == Kind::siege) {
    const int rings = 2 + random.below(1 + size.area() / 150);
    const Board board = with_siege(start.game.board(), rings, random);
    return {set_up(board, start.game.to_move(), start.game.rules()), {}, kSiegeMoves};
  }
  if (kind == Kind::ending) {
    start.length = kLongestEnding;
    return start;
  }
  const int scripted =
      std::min(random.below(kLongestScript), static_cast<int>(start.script.size()));
  start.script = start.script.first(scripted);
  start.length = scripted + kShortestBranch + random.below(kLongestBranch - kShortestBranch);
  return start;
}

Rules draw_rules(Random& random) {
  constexpr std::array kNames{"chinese", "japanese", "punigo", "tromp-taylor", "new-zealand"};
  return parse_rules(kNames[random.weighted(std::array{0.5F, 0.33F, 0.09F, 0.05F, 0.03F})]);
}

Board cut_down(const Board& board, BoardSize size, Random& random) {
  const int column_cut = random.below(size.columns + 1);
  const int row_cut = random.below(size.rows + 1);
  Board smaller{size};
  for (const Point point : size.points()) {
    const int right = point.column() < column_cut ? 0 : board.size().columns - size.columns;
    const int up = point.row() < row_cut ? 0 : board.size().rows - size.rows;
    smaller.set(point, board[point.shifted(right, up)]);
  }
  return smaller;
}

}  // namespace ponnuki::selfplay
