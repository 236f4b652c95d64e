#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/point.hpp"
#include "solver/spots.hpp"

namespace ponnuki {

// What a proof rests on, besides the stones.
struct Caveats {
  bool ko : 1 = false;         // More ko threats for the loser might overturn it.
  bool stalemate : 1 = false;  // In some line the prover loses only by having to move.
  bool escape : 1 = false;     // In some line the group is taken to be safe once it gets out.

  void add(Caveats other) {
    ko |= other.ko;
    stalemate |= other.stalemate;
    escape |= other.escape;
  }
};

// A position that is decided without a search.
struct Leaf {
  Color winner;
  // Its relevance zone: the winner is the same whatever lies outside.
  Spots zone = Spots::everything();
  Caveats caveats = {};
};

// A move, as far as it is known without making it.
struct Branch {
  Point move;
  std::uint64_t key;  // Of the position that it leads to.
  float merit;        // Like the logarithm of its chance to be the best.
  bool retakes_ko = false;
  Spots spot = Spots::everything();  // Where it is played, and any that it stands for.
  Spots captured = {};
};

// A question with a yes or a no for an answer, put as a game. The prover has to reach a leaf that
// it wins. The other side wins too if play comes to a halt or goes round in circles.
class Fight {
 public:
  virtual ~Fight() = default;

  virtual Color prover() const = 0;
  virtual Color to_move() const = 0;
  virtual std::uint64_t key() const = 0;
  virtual std::optional<Leaf> leaf() const = 0;

  // Appends the moves of the side to move. They include the retaking of a ko, which the search
  // allows at the price of a threat. The prover has a pass only to wait for that ko.
  // Returns a guess at the logarithm of the odds that the side to move wins.
  virtual float list_branches(std::vector<Branch>& branches) const = 0;
  virtual void play(Point move) = 0;
  virtual void undo() = 0;

  // Only for fights with zones. The first widens the zone of a position after a capture to one for
  // the position before it. The second adds what keeps the illegal moves among `relevant` illegal.
  virtual Spots before_capture(const Branch& /*branch*/, Spots zone) const { return zone; }
  virtual Spots with_illegal_moves(Spots zone, Spots /*relevant*/) const { return zone; }
};

}  // namespace ponnuki
