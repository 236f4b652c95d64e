#include "judge/group_reading.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a seki does not extend to a stone in atari that was read along with the group") {
  constexpr std::string_view kRows = ".XXX.O.OXb/OOOOOOXXXX/XXXXXXXXXb";
  const Evidence read = read_groups(diagram(kRows), drawn_evidence(kRows));
  CHECK(read.seki[at("A2")]);
  CHECK(read.seki[at("B3")]);
  CHECK_FALSE(read.seki[at("H3")]);
}

}  // namespace
}  // namespace ponnuki
