#include "solver/eyes.hpp"

#include "base/static_vector.hpp"

namespace ponnuki {
namespace {

constexpr int kTooLargeToGiveUp = 6;
constexpr int kLibertiesToKeep = 3;
constexpr int kMovesToExit = 2;
constexpr int kVastEye = 12;
constexpr int kLibertiesInVastEye = 10;

// What the defender's stones could be joined to by so many moves in a row.
Spots within_moves(const Layout& layout, const Position& position, Spots stones, Spots free,
                   int moves) {
  const Spots own = position.stones[layout.defender()];
  for (; moves > 0; --moves) {
    stones |= layout.around(stones) & free;
    stones = layout.flood(stones, stones | (free - layout.empties(position)) | own);
  }
  return stones;
}

}  // namespace

Spots two_eyes(const Layout& layout, const Position& position, bool suicide_allowed) {
  Spots walls = position.stones[layout.defender()];
  const Spots others = layout.all() - walls;
  const Spots fillable = suicide_allowed ? others : layout.empties(position);
  const Spots unfit = layout.anchors(layout.attacker()) | (fillable - layout.around(walls));
  Spots rooms = others - layout.flood(unfit, others);
  if (!rooms.several()) return {};

  while (true) {
    StaticVector<Spots, Spots::kCapacity> eyes;
    layout.for_each_part(rooms, rooms, [&](Spots eye) { eyes.push_back(eye); });
    if (eyes.size() < 2) return {};
    Spots weak;
    walls = layout.flood(layout.around(rooms), walls);
    layout.for_each_part(walls, walls, [&](Spots chain) {
      const Spots beside = layout.around(chain);
      int own_eyes = 0;
      for (const Spots eye : eyes) own_eyes += (eye & fillable).is_within(beside) ? 1 : 0;
      if (own_eyes < 2) weak |= chain;
    });
    if (weak.none()) return walls.meets(layout.group()) ? walls | rooms : Spots{};
    rooms -= layout.flood(layout.around(weak), rooms);
  }
}

Spots vast_eye(const Layout& layout, const Position& position) {
  const Spots empties = layout.empties(position);
  if (empties.count() < kVastEye) return {};
  const Spots own = position.stones[layout.defender()];
  const Spots breached =
      layout.anchors(layout.attacker()) | layout.around(position.stones[layout.attacker()]);
  const Spots rooms = empties - layout.flood(breached | layout.contracted(), empties);
  if (rooms.count() < kVastEye) return {};
  Spots zone;
  layout.for_each_part(layout.group(), own, [&](Spots wall) {
    layout.for_each_part(layout.around(wall) & rooms, layout.all() - wall, [&](Spots inside) {
      if (!inside.is_within(rooms | own) || inside.meets(layout.anchors(layout.attacker()))) return;
      layout.for_each_part(inside, rooms, [&](Spots room) {
        // Or else it is the edges of the board that enclose the room.
        const int liberties = (layout.around(wall) & room).count();
        if (room.count() >= kVastEye &&
            liberties >= std::max(kLibertiesInVastEye, room.count() / 2)) {
          zone = wall | inside;
        }
      });
    });
  });
  return zone;
}

Spots eye_room(const Layout& layout, const Position& position, Spots safe_attackers) {
  Spots room = layout.all() - safe_attackers - layout.around(safe_attackers) -
               layout.anchors(layout.attacker());
  room -= layout.fringe() - layout.around(position.stones[layout.defender()]);
  for (const int spot : room) {
    if ((layout.diagonals(spot) & safe_attackers).count() >= layout.diagonals_to_spare(spot)) {
      room -= Spots::only(spot);
    }
  }
  return room;
}

Spots no_room_for_eyes(const Layout& layout, const Position& position, Color first,
                       EyeShapes& shapes) {
  const Spots own = position.stones[layout.defender()];
  const Spots wall = layout.safe_stones(position, layout.attacker());
  const Spots group = layout.flood(layout.group(), own);
  const Spots reach = layout.flood(group, layout.all() - wall);
  if ((reach - own).meets(layout.contracted())) return {};

  Spots zone = wall | group | layout.group();
  Spots room = (eye_room(layout, position, wall) & reach) - layout.contracted();
  zone |= room;
  // Where nothing can be proved anyway, only a small and weak chain is taken to be one that the
  // defender might give up and play under.
  if (layout.is_open()) {
    layout.for_each_part(room, own, [&](Spots chain) {
      const int liberties = (layout.around(chain) & layout.empties(position)).count();
      if (chain.count() >= kTooLargeToGiveUp || liberties >= kLibertiesToKeep) room -= chain;
    });
  }
  bool is_dead = true;
  layout.for_each_part(group, own, [&](Spots chain) {
    const Spots rest = room - chain;
    is_dead = is_dead && (!rest.meets(own) || rest.count() <= 2) &&
              shapes.is_dead(rest, position.stones[layout.attacker()], first);
  });
  if (!is_dead) return {};

  const Spots exits = layout.anchors(layout.defender());
  if (!reach.meets(exits)) return zone;
  // Likewise, an exit that is several moves away can be blocked.
  const Spots near = within_moves(layout, position, group, reach, kMovesToExit);
  return layout.is_open() && !near.meets(exits) ? zone | near : Spots{};
}

}  // namespace ponnuki
