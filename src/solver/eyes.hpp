#pragma once

#include "solver/eye_shapes.hpp"

namespace ponnuki {

// Life and death without a search. Each test returns the spots that its verdict rests on, or none.

// Benson's algorithm: chains of the group that live even if the defender always passes.
Spots two_eyes(const Layout& layout, const Position& position, bool suicide_allowed);

// The group cannot get out, and all the room that it could ever have for eyes is a dead shape.
Spots no_room_for_eyes(const Layout& layout, const Position& position, Color first,
                       EyeShapes& shapes);

// The spots that could still be in an eye: not beside the attacker's safe stones, nor made false by
// them. The defender's own stones are among them, since they might be given up.
Spots eye_room(const Layout& layout, const Position& position, Spots safe_attackers);

// A chain of the group that rings an empty space twice as large as any dead shape. To play two eyes
// out there would take longer than the whole race that has emptied it.
Spots vast_eye(const Layout& layout, const Position& position);

}  // namespace ponnuki
