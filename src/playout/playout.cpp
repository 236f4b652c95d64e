#include "playout/playout.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {

void Playout::play(Point point) {
  moves_.push_back(point);
  board_.play(point);
}

Point Playout::draw(Random& random) const {
  const std::span<const Point> empties = board_.empties();
  const int count = static_cast<int>(empties.size());
  int slot = random.below(count);
  for (int tried = 0; tried < count; ++tried) {
    if (is_sensible(board_, empties[slot])) return empties[slot];
    slot = slot + 1 == count ? 0 : slot + 1;
  }
  return kPass;
}

void Playout::finish(Random& random) {
  // Only a cycle, such as a triple ko, lasts longer.
  const int limit = std::min(moves_.size() + 3 * board_.size().area() + 10, kMaxMoves);
  for (int passes = 0; passes < 2 && moves_.size() < limit;) {
    const Point point = draw(random);
    passes = point.is_pass() ? passes + 1 : 0;
    play(point);
  }
}

}  // namespace ponnuki
