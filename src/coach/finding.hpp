#pragma once

#include "base/names.hpp"
#include "coach/shape.hpp"
#include "solver/proof.hpp"

namespace ponnuki {

// Reading a capture or a cut tries every likely move, and a proof every move.
enum class Certainty { estimated, read, proved };
inline constexpr Names<Certainty, 3> kCertaintyNames{"estimated", "read", "proved"};

// How stones are caught, or how a fight for life ends, if not plainly.
enum class Manner { plain, ladder, net, snapback, ko, seki };
inline constexpr Names<Manner, 6> kMannerNames{"plain", "ladder", "net", "snapback", "ko", "seki"};

// One thing that is wrong with a move.
struct Finding {
  enum class Kind {
    // With the move itself.
    runs_ladder,
    self_atari,
    overplay,
    takes_dead_stones,
    adds_to_dead_stones,
    defends_safe_stones,
    crawls,
    // With the fate of the mover's stones.
    ignores_atari,
    allows_capture,
    fills_eye,
    lets_die,
    loses_race,
    allows_cut,
    // With the fate of the opponent's.
    wrong_atari,
    misses_capture,
    misses_kill,
    misses_cut,
    // What else hangs on the finding before.
    costs_stones,
    weakens_stones,
    costs_ground,
    // By what can be measured.
    abandons_group,
    leaves_weak_group,
    misses_attack,
    leaves_gap,
    misses_gap,
    loses_sente,
    small_move,
    early_pass,
    needless_move,
    unexplained,
  };

  Kind kind = Kind::unexplained;
  Certainty certainty = Certainty::estimated;

  Points stones = {};  // Before the move, and with it if it joins them. The first names them.
  Color color = Color::black;  // Theirs.
  Points others = {};          // The rival in a race, or the other side of a cut.
  Points area = {};            // The empty points that change hands.

  // Both from the position before the move.
  Variation better = {};
  Variation punishment = {};
  Manner better_manner = Manner::plain;
  Manner punishment_manner = Manner::plain;
  Shape better_shape = Shape::plain;

  // Of the stones in a crawl or a ladder, the liberties of `stones` in a race, or the points lost.
  int count = 0;
  int others_count = 0;
  // Over a pass.
  Score played_size = {};
  Score better_size = {};

  Point advice() const { return better.front().point; }
  Point reply() const { return punishment.size() > 1 ? punishment[1].point : kPass; }

  bool is_about_the_move() const { return kind <= Kind::crawls; }
  bool is_about_a_fight() const { return kind > Kind::crawls && kind <= Kind::costs_ground; }
  bool is_a_consequence() const { return kind >= Kind::costs_stones && kind <= Kind::costs_ground; }
  bool is_about_a_cut() const { return kind == Kind::allows_cut || kind == Kind::misses_cut; }
  bool has_sizes_far_apart() const { return 3 * played_size.points() <= better_size.points(); }
  bool operator==(const Finding&) const = default;
};

inline constexpr Names<Finding::Kind, 30> kFindingNames{
    "runs-ladder",         "self-atari",          "overplay",       "takes-dead-stones",
    "adds-to-dead-stones", "defends-safe-stones", "crawls",         "ignores-atari",
    "allows-capture",      "fills-eye",           "lets-die",       "loses-race",
    "allows-cut",          "wrong-atari",         "misses-capture", "misses-kill",
    "misses-cut",          "costs-stones",        "weakens-stones", "costs-ground",
    "abandons-group",      "leaves-weak-group",   "misses-attack",  "leaves-gap",
    "misses-gap",          "loses-sente",         "small-move",     "early-pass",
    "needless-move",       "unexplained"};

// What a move loses, and why.
struct Critique {
  Score loss = {};
  std::vector<Finding> findings = {};  // In the order of telling. None unless it is a mistake.

  // The one that the lines on the board are to show.
  const Finding& main() const {
    const bool is_preface =
        findings.size() > 1 && findings[0].is_about_the_move() &&
        (findings[0].certainty == Certainty::estimated || findings[1].is_about_a_fight());
    return findings[is_preface ? 1 : 0];
  }
  bool operator==(const Critique&) const = default;
};

}  // namespace ponnuki
