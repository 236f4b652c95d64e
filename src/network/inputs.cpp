#include "network/inputs.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

constexpr std::uint64_t bit(Plane plane, bool value = true) {
  return static_cast<std::uint64_t>(value) << static_cast<int>(plane);
}

std::uint64_t line_bits(BoardSize size, Point point) {
  const int line = size.line(point);
  return bit(Plane::second_line, line == 2) | bit(Plane::third_line, line == 3) |
         bit(Plane::fourth_line, line == 4);
}

std::uint64_t liberty_bits(int count) {
  return bit(Plane::one_liberty, count == 1) | bit(Plane::two_liberties, count == 2) |
         bit(Plane::three_liberties, count == 3) | bit(Plane::four_liberties, count == 4) |
         bit(Plane::five_liberties_or_more, count >= 5) |
         bit(Plane::six_liberties_or_more, count >= 6) |
         bit(Plane::seven_liberties_or_more, count >= 7) |
         bit(Plane::eight_liberties_or_more, count >= 8) |
         bit(Plane::ten_liberties_or_more, count >= 10) |
         bit(Plane::twelve_liberties_or_more, count >= 12) |
         bit(Plane::odd_liberties, count % 2 == 1);
}

std::uint64_t group_liberty_bits(int count) {
  return bit(Plane::four_group_liberties_or_more, count >= 4) |
         bit(Plane::six_group_liberties_or_more, count >= 6) |
         bit(Plane::nine_group_liberties_or_more, count >= 9) |
         bit(Plane::fourteen_group_liberties_or_more, count >= 14);
}

std::uint64_t rule_bits(const Rules& rules) {
  return bit(Plane::territory_scoring, pays_for_stones(rules)) |
         bit(Plane::stone_scoring, rules.scoring == Scoring::stones) |
         bit(Plane::suicide_allowed, rules.suicide != Suicide::never) |
         bit(Plane::dead_stones_stay, rules.dead_stones == DeadStones::stay);
}

void in_rows(BoardSize size, const auto& visit) {
  for (int row = size.rows - 1; row >= 0; --row) {
    for (int column = 0; column < size.columns; ++column) visit(Point::at(column, row));
  }
}

void link_stones(Links& links, const FastBoard& board, const auto& head_of) {
  PointMap<std::uint16_t> firsts{};  // By head, counted from 1.
  links.clear();
  in_rows(board.size(), [&](Point point) {
    std::uint16_t& first = firsts[board[point] == Cell::empty ? point : head_of(point)];
    if (first == 0) first = static_cast<std::uint16_t>(links.size() + 1);
    links.push_back(first - 1);
  });
}

}  // namespace

const NetworkInputs& InputEncoder::encode(const FastBoard& board, const Rules& rules,
                                          bool after_pass) {
  const BoardSize size = board.size();
  const Groups groups{board};
  bits_.fill(0);
  in_rows(size, [&](Point point) {
    if (board[point] == Cell::empty) {
      if ((bits_[point] & bit(Plane::empty)) == 0) describe_region(board, point);
      describe_move(board, point);
    } else if (board.head(point) == point) {
      describe_chain(board, groups, point);
    }
  });
  set(board.ko(), Plane::ko);
  set(board.last_move(0), Plane::last_move);
  set(board.last_move(1), Plane::second_last_move);
  set(board.last_move(2), Plane::third_last_move);

  const std::uint64_t everywhere = rule_bits(rules) | bit(Plane::after_pass, after_pass);
  inputs_.size = size;
  inputs_.digest = size.columns;
  inputs_.planes.clear();
  in_rows(size, [&](Point point) {
    const std::uint64_t bits = bits_[point] | line_bits(size, point) | everywhere;
    inputs_.planes.push_back(Planes{bits});
    inputs_.digest = scramble(inputs_.digest + bits);
  });
  link_stones(inputs_.chains, board, [&](Point stone) { return board.head(stone); });
  link_stones(inputs_.groups, board, [&](Point stone) { return groups.head(stone); });
  return inputs_;
}

void InputEncoder::set(Point point, Plane plane, bool value) { bits_[point] |= bit(plane, value); }

void InputEncoder::describe_chain(const FastBoard& board, const Groups& groups, Point head) {
  const int liberties = board.liberty_count(head);
  const int stones = board.chain_size(head);
  const std::uint64_t bits =
      bit(board[head] == stone(board.to_move()) ? Plane::own_stone : Plane::enemy_stone) |
      liberty_bits(liberties) | group_liberty_bits(groups.liberty_count(head)) |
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

void InputEncoder::describe_region(const FastBoard& board, Point first) {
  StaticVector<Point, kMaxArea + 1> region;
  region.push_back(first);
  set(first, Plane::empty);
  bool touches_own = false;
  bool touches_enemy = false;
  for (int next = 0; next < region.size(); ++next) {
    const Neighbourhood around = board.neighbourhood(region[next]);
    touches_own |= around.stones(board.to_move()).any();
    touches_enemy |= around.stones(opponent(board.to_move())).any();
    for (const Point near : region[next].neighbours()) {
      if (board[near] != Cell::empty || (bits_[near] & bit(Plane::empty)) != 0) continue;
      set(near, Plane::empty);
      region.push_back(near);
    }
  }
  const std::uint64_t bits = bit(Plane::own_region, touches_own && !touches_enemy) |
                             bit(Plane::enemy_region, touches_enemy && !touches_own) |
                             bit(Plane::six_points_or_fewer, region.size() <= 6) |
                             bit(Plane::fifteen_points_or_fewer, region.size() <= 15);
  for (const Point point : region) bits_[point] |= bits;
}

void InputEncoder::describe_move(const FastBoard& board, Point point) {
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
                      .suicide = turn % 2 == 0 ? Suicide::never : Suicide::groups,
                      .dead_stones = turn % 5 == 0 ? DeadStones::stay : DeadStones::agreed};
    const NetworkInputs& inputs = encoder.encode(board, rules, move.is_pass());
    digest += inputs.digest;
    for (int i = 0; i < size.area(); ++i) {
      digest = scramble(scramble(digest + inputs.chains[i]) + inputs.groups[i]);
    }
  }
  return digest;
}

}  // namespace ponnuki
