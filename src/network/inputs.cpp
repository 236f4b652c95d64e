#include "network/inputs.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

constexpr std::uint32_t bit(Plane plane, bool value = true) {
  return static_cast<std::uint32_t>(value) << static_cast<int>(plane);
}

std::uint32_t line_bits(BoardSize size, Point point) {
  const int line = size.line(point);
  return bit(Plane::second_line, line == 2) | bit(Plane::third_line, line == 3) |
         bit(Plane::fourth_line, line == 4);
}

}  // namespace

const NetworkInputs& InputEncoder::encode(const FastBoard& board, const Rules& rules,
                                          bool after_pass) {
  const BoardSize size = board.size();
  const auto for_each_point = [size](const auto& visit) {
    for (int row = size.rows - 1; row >= 0; --row) {
      for (int column = 0; column < size.columns; ++column) visit(Point::at(column, row));
    }
  };
  bits_.fill(0);
  for_each_point([&](Point point) {
    if (board[point] == Cell::empty) return describe_empty_point(board, point);
    if (board.head(point) == point) describe_chain(board, point);
  });
  set(board.ko(), Plane::ko);
  set(board.last_move(0), Plane::last_move);
  set(board.last_move(1), Plane::move_before_last);

  const std::uint32_t everywhere = bit(Plane::territory_scoring, pays_for_stones(rules)) |
                                   bit(Plane::stone_scoring, rules.scoring == Scoring::stones) |
                                   bit(Plane::suicide_allowed, rules.suicide != Suicide::never) |
                                   bit(Plane::after_pass, after_pass);
  PointMap<std::uint16_t> firsts{};  // By head, counted from 1.
  inputs_.size = size;
  inputs_.digest = size.columns;
  inputs_.planes.clear();
  inputs_.chains.clear();
  for_each_point([&](Point point) {
    inputs_.planes.push_back(Planes{bits_[point] | line_bits(size, point) | everywhere});
    inputs_.digest = scramble(inputs_.digest + static_cast<std::uint64_t>(inputs_.planes.back()));
    std::uint16_t& first = firsts[board[point] == Cell::empty ? point : board.head(point)];
    if (first == 0) first = static_cast<std::uint16_t>(inputs_.planes.size());
    inputs_.chains.push_back(first - 1);
  });
  return inputs_;
}

void InputEncoder::set(Point point, Plane plane, bool value) { bits_[point] |= bit(plane, value); }

void InputEncoder::describe_chain(const FastBoard& board, Point head) {
  const int liberties = board.liberty_count(head);
  const int stones = board.chain_size(head);
  const std::uint32_t bits =
      bit(board[head] == stone(board.to_move()) ? Plane::own_stone : Plane::enemy_stone) |
      bit(Plane::one_liberty, liberties == 1) | bit(Plane::two_liberties, liberties == 2) |
      bit(Plane::three_liberties, liberties == 3) | bit(Plane::four_liberties, liberties == 4) |
      bit(Plane::five_or_six_liberties, liberties == 5 || liberties == 6) |
      bit(Plane::three_stones_or_more, stones >= 3) | bit(Plane::six_stones_or_more, stones >= 6) |
      bit(Plane::twelve_stones_or_more, stones >= 12) |
      bit(Plane::lost_in_ladder, liberties <= 2 && read_ladder(board, head));
  board.for_each_stone(head, [&](Point point) { bits_[point] = bits; });
}

// Whether the chain is lost: with two liberties if the attacker moves first, and with one even if
// its owner does. Marks the moves by which the side to move catches it or saves it.
bool InputEncoder::read_ladder(const FastBoard& board, Point head) {
  const bool is_own = board[head] == stone(board.to_move());
  const LibertySet liberties = board.liberties(head);
  if (liberties.count() == 2) {
    if (is_own) return ladders_.attack(board, head).has_value();
    bool is_lost = false;
    for (const Point atari : liberties.both()) {
      const bool works = board.is_legal(atari) && may_start_ladder(board, head, atari) &&
                         ladders_.is_lost_after(board, atari, head);
      set(atari, Plane::starts_ladder, works);
      is_lost |= works;
    }
    return is_lost;
  }
  if (!is_own) return ladders_.is_lost_after(board, kPass, head);

  bool is_lost = true;
  const auto try_escape = [&](Point move) {
    const bool works = board.is_legal(move) && !ladders_.is_lost_after(board, move, head);
    set(move, Plane::escapes_ladder, works);
    is_lost &= !works;
  };
  try_escape(liberties.only());
  for_each_weak_neighbour(board, head, 1,
                          [&](Point prey) { try_escape(board.liberties(prey).only()); });
  return is_lost;
}

void InputEncoder::describe_empty_point(const FastBoard& board, Point point) {
  set(point, Plane::empty);
  const Neighbourhood around = board.neighbourhood(point);
  if (around.empties().count() > 2) return;
  const Color own = board.to_move();
  const int ours = liberties_after(board, own, point);
  const int theirs = liberties_after(board, opponent(own), point);
  bits_[point] |= bit(Plane::own_suicide, ours == 0) | bit(Plane::own_self_atari, ours == 1) |
                  bit(Plane::own_two_liberties, ours == 2) |
                  bit(Plane::own_eye, around.is_eye(own)) | bit(Plane::enemy_suicide, theirs == 0) |
                  bit(Plane::enemy_self_atari, theirs == 1) |
                  bit(Plane::enemy_two_liberties, theirs == 2) |
                  bit(Plane::enemy_eye, around.is_eye(opponent(own)));
}

std::uint64_t inputs_signature() {
  constexpr int kTurns = 160;
  const BoardSize size{11, 9};
  const Points points = size.points();
  InputEncoder encoder;
  FastBoard board{Board{size}, Color::black};
  Random random{1};
  std::uint64_t digest = 0;
  for (int turn = 0; turn < kTurns; ++turn) {
    Point move = points[random.below(size.area())];
    if (board[move] != Cell::empty || !board.is_legal(move)) move = kPass;
    board.play(move);
    const Rules rules{.scoring = static_cast<Scoring>(turn % 3),
                      .suicide = turn % 2 == 0 ? Suicide::never : Suicide::groups};
    const NetworkInputs& inputs = encoder.encode(board, rules, move.is_pass());
    for (int i = 0; i < size.area(); ++i) {
      digest = scramble(digest + static_cast<std::uint64_t>(inputs.planes[i])) + inputs.chains[i];
    }
  }
  return digest;
}

}  // namespace ponnuki
