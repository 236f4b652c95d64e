#include "solver/chains.hpp"

namespace ponnuki {

Chains::Chains(const Layout& layout, const Position& position, Spots wanted)
    : layout_{layout}, position_{position}, empties_{layout.empties(position)} {
  for (const Color color : kColors) {
    layout.for_each_part(wanted, position.stones[color], [&](Spots stones) {
      for (const int spot : stones& wanted) {
        numbers_[spot] = static_cast<std::uint8_t>(chains_.size());
      }
      chains_.push_back(
          {stones, layout.around(stones) & empties_, stones.meets(layout.anchors(color))});
    });
  }
}

Effect Chains::effect(int spot) const {
  const Color color = position_.to_move;
  const Spots move = Spots::only(spot);
  const Spots beside = layout_.neighbours(spot);
  Effect effect{move, beside & empties_, layout_.anchors(color).has(spot)};
  for (const int near : beside& position_.stones[color]) {
    const Chain& chain = at(near);
    effect.chain |= chain.stones;
    effect.liberties |= chain.liberties - move;
    effect.is_safe |= chain.is_safe;
    if (!chain.is_safe && chain.liberties == move) effect.rescued |= chain.stones;
  }
  for (const int near : beside& position_.stones[opponent(color)]) {
    const Chain& chain = at(near);
    const Spots left = chain.liberties - move;
    if (chain.is_safe || left.several()) continue;
    (left.none() ? effect.captured : effect.threatened) |= chain.stones;
  }
  if (effect.captured.any()) effect.liberties |= layout_.around(effect.chain) & effect.captured;
  return effect;
}

Position Chains::after(const Effect& effect) const {
  const Color color = position_.to_move;
  Position next = position_.passed();
  next.stones[opponent(color)] -= effect.captured;
  next.stones[color] |= effect.chain;
  if (effect.is_suicide()) next.stones[color] -= effect.chain;
  const bool is_ko = !effect.is_safe && !effect.chain.several() && !effect.captured.several() &&
                     effect.liberties == effect.captured;
  if (is_ko) next.ko = effect.captured;
  return next;
}

}  // namespace ponnuki
