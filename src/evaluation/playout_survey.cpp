#include "evaluation/playout_survey.hpp"

#include <memory>

#include "playout/final_position.hpp"
#include "playout/playout.hpp"

namespace ponnuki {
namespace {

constexpr int kPlayoutsBetweenClockReads = 8;

void count_seki(const FastBoard& end, PointMap<int>& times) {
  PointMap<bool> seen{};
  for (const Point shared : end.empties()) {
    if (final_owner(end, shared) != 0) continue;
    ++times[shared];
    for (const Point near : shared.neighbours()) {
      if (!is_stone(end[near]) || seen[near]) continue;
      const FinalGroup group{end, near, seen};
      for (const Point point : group.points) ++times[point];
    }
  }
}

}  // namespace

Evidence survey_by_playouts(const Board& stones, const PlayoutPolicy& policy, int playouts,
                            const OutOfTime& out_of_time, std::optional<Color> first) {
  const auto playout =
      std::make_unique<Playout>(FastBoard{stones, first.value_or(Color::black)}, policy);
  Random random{1};
  Ownership sample;
  MeanOwnership mean;
  PointMap<int> times_in_seki{};
  int played = 0;
  while (played < playouts) {
    playout->restart();
    if (!first && played % 2 == 1) playout->play(kPass);
    playout->finish(random);
    note_owners(playout->board(), sample);
    mean.add(sample, stones.size());
    count_seki(playout->board(), times_in_seki);
    if (++played % kPlayoutsBetweenClockReads == 0 && out_of_time && out_of_time()) break;
  }
  Evidence evidence{mean.value()};
  for (const Point point : stones.size().points()) {
    evidence.seki[point] = 2 * times_in_seki[point] > played;
  }
  return evidence;
}

void note_owners(const FastBoard& end, Ownership& ownership) {
  for (int index = Point::at(0, 0).index(); index < Point::at(0, end.size().rows).index();
       ++index) {
    const Point point = Point::from_index(index);
    ownership.black[point] = static_cast<float>((end[point] == Cell::black ? 1 : 0) -
                                                (end[point] == Cell::white ? 1 : 0));
  }
  for (const Point point : end.empties()) {
    ownership.black[point] = static_cast<float>(final_owner(end, point));
  }
}

}  // namespace ponnuki
