#include "player/move_time.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

constexpr Seconds kLongest{4};

Seconds stopped_clock() { return Seconds{0}; }

TEST_CASE("a share is of the time that is left, and limits count from the start of the move") {
  Seconds now{100};
  const MoveTime time{[&] { return now; }, kLongest, true};
  now += Seconds{2};
  CHECK(time.part_of(kLongest, 0.5) == Seconds{3});
  CHECK(time.rest_of({.longest = kLongest}).longest == Seconds{2});
  CHECK(time.is_up(Seconds{2}));
  CHECK_FALSE(time.is_up(kLongest));
}

TEST_CASE("giving up gets extra time once, and the search leaves some of it to the solver") {
  const MoveTime time{stopped_clock, kLongest, false};
  CHECK(time.to_give_up(kLongest) == Seconds{6});
  CHECK(time.to_give_up(time.to_give_up(kLongest)) == Seconds{6});
  CHECK(time.before_reading(kLongest, 1) == Seconds{5.5});
  CHECK(time.before_reading(kLongest, 0.5) == Seconds{3});
}

TEST_CASE("a game clock gives no extra time") {
  const MoveTime time{stopped_clock, kLongest, true};
  CHECK(time.to_give_up(kLongest) == kLongest);
  CHECK(time.before_reading(kLongest, 0.5) == Seconds{2});
}

}  // namespace
}  // namespace ponnuki
