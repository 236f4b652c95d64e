#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/clock.hpp"
#include "evaluation/ownership.hpp"
#include "evaluation/policy.hpp"

namespace ponnuki {

// One answer to how the game will end, from Black's view.
struct Evaluation {
  float win_rate;
  Score lead;
  // How far such an answer usually is from the truth.
  float win_rate_error;
  Score lead_error;

  float win_rate_of(Color color) const { return color == Color::black ? win_rate : 1 - win_rate; }
};

// Picks one of the ways to look at a board, such as a symmetry. Any number serves.
enum class View : std::uint64_t {};

// All that searches and the judge know of playouts and networks. It walks along lines of play from
// a root, and answers for the position that it has reached. Each thread needs its own.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // Another of the same kind, with no root yet.
  virtual std::unique_ptr<Evaluator> sibling() const = 0;

  // The game's position, with this side to move. Komi and rules are the game's.
  virtual void set_root(const Game& game, Color to_move, std::uint64_t seed) = 0;
  virtual void return_to_root() = 0;
  virtual void play(Point move) = 0;
  virtual const FastBoard& board() const = 0;

  // Under one view, positions that are alike are misjudged alike, so a few answers compare well.
  // With none, as after set_root(), each position has its own, and errors cancel in a mean.
  virtual void hold_view(std::optional<View> /*view*/) {}

  // Gives each of these moves the chance that a strong player would choose it. At the root
  // that may be worth several looks, as long as the time lasts.
  virtual void policy(std::span<WeightedMove> moves, const OutOfTime& out_of_time = {}) = 0;

  // Ends the line: only ownership() and return_to_root() may follow.
  virtual Evaluation evaluate() = 0;
  virtual Ownership ownership() = 0;

  // With no search, and no need of a root. The same stones always get the same answer.
  virtual Ownership guess_ownership(const Board& stones, const Rules& rules, Color first) = 0;
};

// With each side as likely to move first.
inline Ownership guess_ownership(const Game& game, Evaluator& evaluator) {
  MeanOwnership mean;
  for (const Color first : kColors) {
    mean.add(evaluator.guess_ownership(game.board(), game.rules(), first), game.size());
  }
  return mean.value();
}

}  // namespace ponnuki
