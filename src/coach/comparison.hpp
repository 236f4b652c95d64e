#pragma once

#include "evaluation/ownership.hpp"
#include "solver/proof.hpp"

namespace ponnuki {

inline constexpr Score kDoubtfulLoss{2};
inline constexpr Score kBadLoss{5};

// Fewer stones are a chain to be captured, and no group with a life of its own.
inline constexpr std::size_t kLeastGroup = 3;

// Fewer points are too little to be named as an area or a big eye.
inline constexpr std::size_t kLeastArea = 4;

// In king's moves: a move is no reason for what happens to stones that are farther away.
inline constexpr int kReachOfMove = 3;

// What it costs that they change hands.
inline Score worth_of(const Points& stones) {
  return Score{2.0 * static_cast<double>(stones.size())};
}

// What a search expects after one move.
struct Continuation {
  Variation line;   // Begins with the move.
  Score lead = {};  // The mover's.
  Ownership ownership = {};

  Point move() const { return line.front().point; }
  Point reply() const { return line.size() > 1 ? line[1].point : kPass; }
};

// The move that was played, beside another in the same position.
struct Comparison {
  Continuation played;
  Continuation better;
  Score loss = {};
  std::optional<Continuation> passed = {};  // Which tells how large each move is.
  // The move played with an answer near the better one, if the opponent's best lies elsewhere.
  std::optional<Continuation> contested = {};

  Color mover() const { return played.line.front().color; }

  // From -2 to 2: how much more of these points the mover owns after the better move.
  double swing(const Points& points) const {
    return better.ownership.mean(mover(), points) - played.ownership.mean(mover(), points);
  }

  // The points that the better move gains at these places, and as far as the gain spreads from
  // them.
  Score gain_around(const Points& places, BoardSize size) const;

  // The regions of empty points that change hands, at or beside these places.
  Points ground_at_stake(const Points& places, const Board& board) const;

  Score gain_at(const Points& points) const {
    return Score{swing(points) * static_cast<double>(points.size())};
  }

  bool loses_either_way(const Points& stones) const {
    return std::max(better.ownership.mean(mover(), stones),
                    played.ownership.mean(mover(), stones)) < -0.7;
  }

  // A reason has to account for most of the loss.
  bool is_explained_by(Score gain) const { return gain + gain >= loss; }

  // Whether the move played is so little better than a pass that it is itself the fault.
  bool gains_little() const { return passed && is_explained_by(loss + passed->lead - played.lead); }
};

// Neighbouring stones of one colour that fare differently in the two lines.
struct Stake {
  Color color;
  std::vector<Points> chains;  // The largest first.
  Points stones;               // Likewise.
  // From -1 to 1: how surely the mover owns them.
  double after_better;
  double after_played;

  bool changes_hands() const;
  double swing() const { return after_better - after_played; }
  bool is_endangered() const { return swing() >= 0.6; }
};

// Those that account for the loss, the largest first.
std::vector<Stake> stakes_of(const Board& board, const Comparison& comparison);

inline bool overlap(const Points& some, const Points& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

// In king's moves. Nothing is near the pass.
bool is_within(int reach, Point point, const Points& places);

}  // namespace ponnuki
