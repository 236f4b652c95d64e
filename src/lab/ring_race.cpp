#include "lab/ring_race.hpp"

#include <map>

#include "board/dead_shapes.hpp"

namespace ponnuki::lab {
namespace {

constexpr BoardSize kSizeOfRace = BoardSize::square(19);
constexpr int kAlive = 100;  // More liberties than any ring has.
constexpr int kLeastMarginOfRace = 20;
constexpr float kIntrudersInEye = 0.2F;

class LibertyCount {
 public:
  LibertyCount(const RingRace& race, Color owner)
      : ring_{race.rings[owner]}, room_{race.rooms[owner]} {}

  int before_attack(const Board& board) {
    if (!is_stone(board[ring_])) return 0;
    if (const auto found = known_.find(board.hash()); found != known_.end()) return found->second;
    int least = kAlive;
    for (const Board& next : after_each_move(board, opponent(color_of(board[ring_])))) {
      least = std::min(least, 1 + before_defence(next));
    }
    return known_[board.hash()] = least;
  }

  int before_defence(const Board& board) {
    int most = before_attack(board);
    if (most == 0) return 0;
    for (const Board& next : after_each_move(board, color_of(board[ring_]))) {
      most = std::max(most, before_attack(next) - 1);
    }
    return most;
  }

 private:
  // Outer liberties are all alike, and are filled first.
  std::vector<Board> after_each_move(const Board& board, Color color) const {
    const Color owner = color_of(board[ring_]);
    std::vector<Board> boards;
    for (const Point point : room_) {
      if (board[point] != Cell::empty) continue;
      Board next = board;
      if (!next.play({color, point}).suicided.empty()) continue;
      if (color != owner && is_outer(next, point)) return {next};
      boards.push_back(next);
    }
    return boards;
  }

  static bool is_outer(const Board& board, Point stone) {
    return board.chain(stone).size() > kLargestDeadShape;
  }

  Point ring_;
  const Points& room_;
  std::map<BoardHash, int> known_;
};

// Dead shapes, each with its vital point first.
Points draw_big_eye(Point corner, Random& random) {
  const std::vector<std::vector<std::pair<int, int>>> shapes{
      {{1, 0}, {0, 0}, {2, 0}},
      {{0, 0}, {1, 0}, {0, 1}},
      {{1, 0}, {0, 0}, {2, 0}, {1, 1}},
      {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
      {{1, 0}, {0, 0}, {2, 0}, {0, 1}, {1, 1}},
      {{1, 1}, {0, 1}, {2, 1}, {1, 0}, {1, 2}},
      {{1, 1}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {0, 0}}};
  Points eye;
  for (const auto& [right, up] : shapes[random.below(static_cast<int>(shapes.size()))]) {
    eye.push_back(corner.shifted(right, up));
  }
  return eye;
}

struct Box {
  Point low;
  Point high;

  Box grown(int by) const { return {low.shifted(-by, -by), high.shifted(by, by)}; }
  Points points() const { return rectangle(low, high); }
};

// Both sides are safe behind their walls, in cells that are too small to invade.
Board divided_board(Color left, int wall) {
  Board board{kSizeOfRace};
  for (const Point point : kSizeOfRace.points()) {
    const int column = point.column();
    if (column == wall - 1 || column == wall || column % 4 == 3 || point.row() % 4 == 3) {
      board.set(point, stone(column < wall ? left : opponent(left)));
    }
  }
  return board;
}

// None if the board cannot hold it so that it decides the game.
std::optional<RingRace> draw_any_race(Random& random) {
  const Color inner = kColors[random.below(2)];
  const int column = 4 + random.below(3);
  const Point corner = Point::at(column, 5 + random.below(7));
  const Points eye = draw_big_eye(corner, random);
  const Box inner_ring = Box{corner, corner.shifted(2, 2)}.grown(1);
  const bool has_small_eye = random.below(2) == 0;
  const std::array widths{1 + random.below(2), 1 + random.below(2),
                          has_small_eye ? 3 : 1 + random.below(2), 1 + random.below(2)};
  const Box outer_ring{inner_ring.low.shifted(-widths[0], -widths[1]),
                       inner_ring.high.shifted(widths[2], widths[3])};
  const Box frame = outer_ring.grown(2);
  if (!kSizeOfRace.contains(frame.low) || !kSizeOfRace.contains(frame.high)) return std::nullopt;
  const int wall = frame.high.column() + 1;
  const int lead = 2 * wall * kSizeOfRace.rows - kSizeOfRace.area();
  const int stake = 2 * static_cast<int>(outer_ring.points().size());
  if (std::min(lead, stake - lead) < kLeastMarginOfRace) return std::nullopt;

  Board board = divided_board(inner, wall);
  const auto fill = [&](const Points& points, Cell cell) {
    for (const Point point : points) board.set(point, cell);
  };
  fill(frame.points(), stone(inner));
  fill(outer_ring.points(), stone(opponent(inner)));
  fill(inner_ring.points(), stone(inner));
  fill(eye, Cell::empty);
  for (const Point point : std::span{eye}.first(eye.size() - 2)) {
    if (point == eye.front() || random.fraction() < kIntrudersInEye) {
      board.set(point, stone(opponent(inner)));
    }
  }
  if (has_small_eye) board.set(inner_ring.high.shifted(2, -1), Cell::empty);
  const float share_of_gaps = random.fraction() / 2;
  for (const Point point : outer_ring.grown(1).points()) {
    if (!contains(outer_ring.points(), point) && board.touches(point, stone(opponent(inner))) &&
        !board.touches(point, Cell::empty) && random.fraction() < share_of_gaps) {
      board.set(point, Cell::empty);
    }
  }

  RingRace race{Game{kSizeOfRace}, {}, {}};
  race.game.set_up(difference(race.game.board(), board), kColors[random.below(2)]);
  race.rings[inner] = inner_ring.low;
  race.rings[opponent(inner)] = outer_ring.low;
  race.rooms[inner] = eye;
  race.rooms[opponent(inner)] = board.liberties(board.chain(outer_ring.low));
  return race;
}

}  // namespace

RingRace RingRace::draw(Random& random) {
  while (true) {
    const std::optional<RingRace> race = draw_any_race(random);
    if (!race) continue;
    const Color mover = race->game.to_move();
    const int theirs = race->liberties(opponent(mover));
    const int to_spare = race->liberties(mover) - theirs;
    if (theirs > 1 && theirs < kAlive / 2 && (to_spare == 0 || to_spare == 1)) return *race;
  }
}

int RingRace::liberties(Color color) const {
  return LibertyCount{*this, color}.before_attack(game.board());
}

Point RingRace::best_move() const {
  const Color color = game.to_move();
  const Board& board = game.board();
  LibertyCount own{*this, color};
  LibertyCount theirs{*this, opponent(color)};
  Point best = kPass;
  int best_lead = -2 * kAlive;
  for (const Color owner : {opponent(color), color}) {
    for (const Point move : rooms[owner]) {
      if (!game.is_legal({color, move})) continue;
      Board next = board;
      next.play({color, move});
      if (!is_stone(next[rings[opponent(color)]])) return move;
      const int left = own.before_attack(next);
      const int lead = left == 1 ? -kAlive : left - theirs.before_defence(next);
      if (lead > best_lead) {
        best_lead = lead;
        best = move;
      }
    }
  }
  return best;
}

std::optional<Color> RingRace::winner() const {
  for (const Color color : kColors) {
    if (game.resigned() == color || game.board()[rings[color]] != stone(color)) {
      return opponent(color);
    }
  }
  return std::nullopt;
}

}  // namespace ponnuki::lab
