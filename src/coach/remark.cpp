#include "coach/remark.hpp"

#include <fmt/core.h>

namespace ponnuki {

std::string stones_phrase(const Points& stones, Color color) {
  if (stones.size() == 1) {
    return fmt::format("the {} stone at {}", name(color), to_string(stones.front()));
  }
  return fmt::format("the {} {} stones at {}", stones.size(), name(color),
                     to_string(stones.front()));
}

std::string describe(const Remark& remark, Color mover) {
  using enum Remark::Kind;
  const Color other = opponent(mover);
  const std::string at = to_string(remark.stones.front());
  const std::string vital = to_string(remark.vital);
  const std::string own = stones_phrase(remark.stones, mover);
  const std::string theirs = stones_phrase(remark.stones, other);
  const std::string_view them = remark.stones.size() == 1 ? "it" : "them";
  switch (remark.kind) {
    case kills:
      return fmt::format("kills the {} group at {}, which can no longer make two eyes", name(other),
                         at);
    case makes_life:
      return fmt::format("saves the {} group at {}, which {} could otherwise kill", name(mover), at,
                         title(other));
    case captures:
      return fmt::format("captures {}", theirs);
    case traps:
      return fmt::format("traps {}, which can no longer escape", theirs);
    case saves:
      return fmt::format("saves {} from capture", own);
    case connects:
      return fmt::format("connects the {} stones at {} and {}, which {} could otherwise cut apart",
                         name(mover), at, to_string(remark.other), title(other));
    case fills_eye:
      return fmt::format(
          "fills an eye of the {} group at {}. A group needs two eyes to live, and this one now "
          "dies",
          name(mover), at);
    case self_atari:
      return fmt::format("leaves {} with only one liberty (self-atari), so {} can capture {} at {}",
                         own, title(other), them, vital);
    case runs_dead_ladder:
      return fmt::format(
          "runs with stones that cannot get away: {} can chase them in a zigzag (a ladder), "
          "starting at {}, and capture them all",
          title(other), vital);
    case adds_to_dead_group:
      return fmt::format("adds a stone to the {} group at {}, which is dead either way",
                         name(mover), at);
    case adds_to_safe_group:
      return fmt::format("adds a stone to the {} group at {}, which was already safe", name(mover),
                         at);
    case lets_live:
      return fmt::format("lets the {} group at {} live. {} (the vital point) would have killed it",
                         name(other), at, vital);
    case lets_die:
      return fmt::format("lets the {} group at {} die. {} (the vital point) would have saved it",
                         name(mover), at, vital);
    case misses_capture:
      return fmt::format("misses a capture: {} would have caught {}, which can now get away", vital,
                         theirs);
    case leaves_in_atari:
      return fmt::format(
          "leaves {} with only one liberty (in atari), so {} can capture {}. {} would have saved "
          "{}",
          own, title(other), them, vital, them);
    case leaves_to_capture:
      return fmt::format("lets {} capture {}. {} would have saved {}", title(other), own, vital,
                         them);
    case allows_cut:
      return fmt::format(
          "lets {} separate (cut) the {} stones at {} and {}. {} would have connected them",
          title(other), name(mover), at, to_string(remark.other), vital);
  }
  return {};
}

}  // namespace ponnuki
