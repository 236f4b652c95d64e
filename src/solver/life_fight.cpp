#include "solver/life_fight.hpp"

#include "base/random.hpp"
#include "solver/eyes.hpp"

namespace ponnuki {
namespace {

std::uint64_t key_of(const Position& position) {
  const auto turn = static_cast<std::uint64_t>(position.to_move) + 1;
  const std::uint64_t first = scramble(position.stones[Color::black].bits() +
                                       scramble(position.ko.bits() * 3 + (turn << 61) + turn));
  return scramble(first + position.stones[Color::white].bits());
}

// Outside liberties that are all alike: the opponent can fill each safely, and the chain gains
// nothing by doing so itself. Where they lie matters only once the chain is captured, so that has
// to decide the fight.
Spots plain_liberties(const Layout& layout, const Position& position, Color owner) {
  const Color filler = opponent(owner);
  const Spots outer =
      (layout.empties(position) & layout.anchors(filler)) - layout.anchors(owner) - layout.fringe();
  if (!outer.several()) return {};
  const Spots wall = position.stones[filler] & layout.anchors(filler);
  Spots most;
  layout.for_each_part(layout.around(outer), position.stones[owner], [&](Spots chain) {
    if (chain.count() < kLargeChain && !chain.meets(layout.decisive()) &&
        !layout.group().is_within(chain)) {
      return;
    }
    Spots plain = outer & layout.around(chain);
    plain -= layout.flood(layout.around(layout.all() - chain - plain - wall), plain);
    if (plain.count() > most.count()) most = plain;
  });
  return most;
}

}  // namespace

std::uint64_t LifeFight::key() const { return key_of(position()); }

std::optional<Leaf> LifeFight::leaf() const {
  const Color defender = layout_.defender();
  const Color attacker = layout_.attacker();
  const Spots own = position().stones[defender];
  if (!own.meets(layout_.group())) return Leaf{attacker, closed(layout_.group())};
  if (const Spots gone = layout_.decisive() & layout_.empties(position()); gone.any()) {
    return Leaf{layout_.first_stones()[defender].meets(gone) ? attacker : defender, closed(gone)};
  }
  if (const Spots zone = two_eyes(layout_, position(), suicide_allowed_); zone.any()) {
    return Leaf{defender, closed(zone)};
  }
  if (const Spots zone = vast_eye(layout_, position()); zone.any()) {
    return Leaf{defender, closed(zone)};
  }
  if (const Spots out = layout_.safe_stones(position(), defender) & layout_.group(); out.any()) {
    return Leaf{defender, closed(out.first()), {.escape = true}};
  }
  // At the root the attacker has to find its move, and in a ko it may not be allowed to play it.
  const Color first = line_.size() == 1 || position().ko.any() ? defender : to_move();
  if (const Spots zone = no_room_for_eyes(layout_, position(), first, shapes_); zone.any()) {
    return Leaf{attacker, closed(zone)};
  }
  return std::nullopt;
}

float LifeFight::list_branches(std::vector<Branch>& branches) const {
  const Position& now = position();
  const Chains chains{layout_, now, layout_.all()};
  const ShapeFeatures features{layout_, now, chains, last_stone()};
  Spots moves = layout_.empties(now) - layout_.contracted();
  if (now.to_move == layout_.defender() && layout_.fringe().any()) {
    const Spots mortal =
        now.stones[layout_.attacker()] - layout_.safe_stones(now, layout_.attacker());
    moves -= layout_.fringe() - layout_.around(now.stones[now.to_move] | mortal);
  }
  // One of those that are alike stands for all, and for the stones that make them so.
  ByColor<Spots> alike;
  for (const Color owner : kColors) {
    const Spots plain = plain_liberties(layout_, now, owner) & moves;
    if (!plain.several()) continue;
    // A pass does more for the owner than to fill one that touches nothing else.
    const bool is_futile =
        now.to_move == owner && layout_.around(plain).is_within(now.stones[owner]);
    moves -= is_futile ? plain : plain - plain.first();
    alike[owner] = plain | (layout_.around(plain) & now.stones[opponent(owner)]);
  }
  const auto meant_by = [&](int spot) {
    for (const Color owner : kColors) {
      if (alike[owner].has(spot)) return alike[owner];
    }
    return Spots::only(spot);
  };
  for (const int spot : moves) {
    const Effect effect = chains.effect(spot);
    if (effect.is_suicide() && !(suicide_allowed_ && effect.chain.several())) continue;
    branches.push_back({.move = layout_.point(spot),
                        .key = key_of(chains.after(effect)),
                        .merit = heuristic_.merit(features.of_move(spot, effect)),
                        .retakes_ko = now.ko.has(spot),
                        .spot = meant_by(spot),
                        .captured = effect.is_suicide() ? effect.chain : effect.captured});
  }
  if (now.to_move != prover_ || now.ko.any()) {
    branches.push_back({.move = kPass,
                        .key = key_of(now.passed()),
                        .merit = heuristic_.merit(features.of_pass()),
                        .spot = now.to_move == prover_ ? now.ko : Spots::everything()});
  }
  return heuristic_.prospect(features.of_position());
}

Spots LifeFight::last_stone() const {
  const Color other = opponent(to_move());
  return line_.size() < 2 ? Spots{} : position().stones[other] - line_.end()[-2].stones[other];
}

void LifeFight::play(Point move) {
  if (move.is_pass()) return line_.push_back(position().passed());
  const int spot = *layout_.spot(move).begin();
  const Chains chains{layout_, position(), layout_.neighbours(spot)};
  line_.push_back(chains.after(chains.effect(spot)));
}

// With all that surrounds the captured stones and the move, which decides whether it is a ko.
Spots LifeFight::before_capture(const Branch& branch, Spots zone) const {
  const Spots changed = branch.captured | branch.spot;
  return closed(zone | changed | layout_.around(changed), branch.spot);
}

Spots LifeFight::with_illegal_moves(Spots zone, Spots relevant) const {
  const Position& now = position();
  const Spots empties = layout_.empties(now);
  const Spots hemmed_in =
      (empties & relevant) - layout_.around(empties) - layout_.anchors(now.to_move);
  for (Spots seen; (zone & hemmed_in) != seen;) {
    const Spots fresh = (zone & hemmed_in) - seen;
    seen |= fresh;
    const Chains chains{layout_, now, layout_.around(fresh)};
    for (const int spot : fresh) {
      const Effect effect = chains.effect(spot);
      if (effect.is_suicide() || now.ko.has(spot)) {
        const Spots changed = effect.chain | effect.captured;
        zone = closed(zone | changed | layout_.around(changed), Spots::only(spot));
      }
    }
  }
  return zone;
}

// A zone holds whole chains, each with a liberty, so that no move outside can change it. If a chain
// has others, the `unusable` liberty does not count.
Spots LifeFight::closed(Spots zone, Spots unusable) const {
  const Spots empties = layout_.empties(position());
  for (const Color color : kColors) {
    layout_.for_each_part(zone, position().stones[color], [&](Spots chain) {
      zone |= chain;
      if (chain.meets(layout_.anchors(color))) return;
      Spots liberties = layout_.around(chain) & empties;
      if (liberties != unusable) liberties -= unusable;
      if (!liberties.meets(zone)) zone |= liberties.first();
    });
  }
  return zone;
}

}  // namespace ponnuki
