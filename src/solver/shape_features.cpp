#include "solver/shape_features.hpp"

#include "base/random.hpp"
#include "solver/eyes.hpp"

namespace ponnuki {
namespace {

// What is on a spot. Each of the last three stands for one, two and more liberties.
enum Kind : std::uint8_t {
  kWall,
  kRoom,
  kFalseRoom,
  kOuterPoint,
  kAttacker,
  kGroup = kAttacker + 3,
  kHelper = kGroup + 3,
};

// A sum of these says how many there are of each kind, or of each kind whatever its liberties.
constexpr std::uint64_t tally(int kind) { return std::uint64_t{1} << 3 * kind; }
constexpr std::uint64_t rough_tally(int kind) {
  return tally(kind >= kGroup ? kGroup : std::min<int>(kind, kAttacker));
}

constexpr std::uint64_t hash(auto... parts) {
  std::uint64_t sum = 0;
  std::uint64_t place = 0;
  ((sum += (static_cast<std::uint64_t>(parts) + 1) * (scramble(++place) | 1)), ...);
  return sum ^ sum >> 29;
}

int count_up_to(int most, Spots spots) { return std::min(spots.count(), most); }

}  // namespace

ShapeFeatures::ShapeFeatures(const Layout& layout, const Position& position, const Chains& chains,
                             Spots last)
    : layout_{layout},
      position_{position},
      last_{last},
      is_defence_{position.to_move == layout.defender()} {
  const Spots own = position.stones[layout.defender()];
  const Spots empties = layout.empties(position);
  wall_ = layout.safe_stones(position, layout.attacker());
  group_ = layout.flood(layout.group(), own);
  const Spots reach = layout.flood(group_, layout.all() - wall_);
  room_ = (eye_room(layout, position, wall_) & reach) - own;
  const Spots liberties = layout.around(group_) & empties;
  liberties_ = hash(count_up_to(3, liberties - room_), count_up_to(4, liberties & room_));
  const Spots exits = layout.anchors(layout.defender()) & reach;
  way_out_ =
      hash(count_up_to(2, exits & liberties), count_up_to(3, exits & layout.around(liberties)));

  classify(chains);
  const Spots in_play = layout.all() - wall_ - own;
  for (const int spot : in_play) look_at(spot);
  look_at_eye_spaces();
  for (const int spot : in_play) {
    View& view = views_[spot];
    view.wide = hash(view.role);
    for (const int near : layout.neighbours(spot) & in_play) view.wide += views_[near].role;
    if (!reach.has(spot)) continue;
    of_position_.push_back(feature(0, view.sides));
    of_position_.push_back(feature(1, view.corners));
    of_position_.push_back(feature(2, view.wide));
  }
  layout.for_each_part(own, own, [&](Spots chain) {
    const Spots free = chains.at(*chain.begin()).liberties;
    of_position_.push_back(
        feature(3, hash(chain.meets(group_), count_up_to(4, chain), count_up_to(3, free - room_),
                        count_up_to(3, free & room_))));
  });
  of_position_.push_back(feature(4, hash(liberties_, count_up_to(9, room_))));
  of_position_.push_back(feature(5, hash(way_out_, position.ko.any())));
}

void ShapeFeatures::classify(const Chains& chains) {
  const Spots empties = layout_.empties(position_);
  const Spots outer = layout_.around(wall_) | layout_.anchors(layout_.attacker());
  for (const int spot : empties) {
    kinds_[spot] = room_.has(spot) ? kRoom : (outer.has(spot) ? kOuterPoint : kFalseRoom);
  }
  for (const int spot : wall_) kinds_[spot] = kWall;
  for (const int spot : layout_.all() - empties - wall_) {
    const Chains::Chain& chain = chains.at(spot);
    const bool is_attacker = position_.stones[layout_.attacker()].has(spot);
    const int first = is_attacker ? kAttacker : (group_.has(spot) ? kGroup : kHelper);
    kinds_[spot] = static_cast<std::uint8_t>(
        first + (chain.is_safe ? 3 : count_up_to(3, chain.liberties)) - 1);
  }
}

void ShapeFeatures::look_at(int spot) {
  const Layout::Outside outside = layout_.outside(spot);
  std::uint64_t sides = outside.wall_sides * tally(kWall) + outside.open_sides * tally(kOuterPoint);
  std::uint64_t rough_sides = sides;
  for (const int near : layout_.neighbours(spot)) {
    sides += tally(kinds_[near]);
    rough_sides += rough_tally(kinds_[near]);
  }
  std::uint64_t corners = outside.wall_corners * tally(kWall);
  for (const int near : layout_.diagonals(spot)) corners += rough_tally(kinds_[near]);
  const std::uint64_t own = hash(kinds_[spot], layout_.anchors(layout_.defender()).has(spot));
  views_[spot] = {.role = scramble(hash(rough_tally(kinds_[spot]), rough_sides)),
                  .sides = hash(own, sides),
                  .corners = hash(own, rough_sides, corners),
                  .wide = 0,
                  .eye_space = 0};
}

// An eye space is told by the number of neighbours that each of its spots has in it, by the
// attacker's stones, and by where it leaks.
void ShapeFeatures::look_at_eye_spaces() {
  constexpr int kLargestKnownShape = 7;
  const Spots attackers = position_.stones[layout_.attacker()];
  const Spots leaks = layout_.all() - room_ - position_.stones[layout_.defender()];
  std::uint64_t all_sizes = 0;
  layout_.for_each_part(room_, room_, [&](Spots space) {
    const int size = space.count();
    const int leak_count = count_up_to(4, layout_.around(space) & leaks);
    const auto part_of = [&](int spot) {
      const Spots beside = layout_.neighbours(spot);
      const bool is_flawed =
          layout_.diagonals(spot).meets(leaks) || layout_.outside(spot).wall_corners > 0;
      return hash((beside & space).count(), attackers.has(spot), beside.meets(leaks),
                  size <= 3 && is_flawed);
    };
    std::uint64_t shape = hash(std::min(size, 12), leak_count);
    of_position_.push_back(feature(6, hash(shape, count_up_to(3, space & attackers))));
    if (size <= kLargestKnownShape) {
      for (const int spot : space) shape += scramble(part_of(spot));
      of_position_.push_back(feature(7, shape));
    }
    for (const int spot : space) views_[spot].eye_space = hash(shape, part_of(spot));
    all_sizes += scramble(hash(std::min(size, 5), leak_count > 0));
  });
  of_position_.push_back(feature(8, all_sizes));
}

FeaturesOfMove ShapeFeatures::of_move(int spot, const Effect& effect) const {
  const View& view = views_[spot];
  const std::uint64_t result =
      hash(effect.is_safe ? 4 : count_up_to(3, effect.liberties), count_up_to(3, effect.captured),
           effect.threatened.any(), effect.rescued.any());
  const std::uint64_t stakes =
      hash(count_up_to(4, effect.chain),
           (effect.captured | effect.threatened | effect.rescued).meets(group_),
           count_up_to(3, effect.threatened | effect.rescued), position_.ko.has(spot));
  const std::uint64_t to_last =
      hash(layout_.neighbours(spot).meets(last_), layout_.diagonals(spot).meets(last_),
           layout_.around(layout_.neighbours(spot)).meets(last_));
  return {feature(0, view.sides),
          feature(1, view.corners),
          feature(2, view.wide),
          feature(3, view.eye_space),
          feature(4, hash(result, stakes)),
          feature(5, hash(view.role, to_last)),
          feature(6, hash(kinds_[spot], layout_.around(group_).has(spot),
                          layout_.anchors(layout_.defender()).has(spot), way_out_, liberties_))};
}

FeaturesOfMove ShapeFeatures::of_pass() const {
  FeaturesOfMove features;
  features.fill(feature(7, hash(position_.ko.any())));
  features.front() = feature(8, liberties_);
  return features;
}

}  // namespace ponnuki
