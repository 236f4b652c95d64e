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

TEST_CASE("doubtful stones that can be killed are dead, unless they can live without a ko") {
  const auto is_dead = [](std::string_view rows, std::string_view doubtful) {
    const Game game = diagram(rows);
    Evidence evidence = drawn_evidence(rows);
    const Points chain = game.board().chain(at(doubtful));
    for (const Point stone : chain) evidence.ownership.black[stone] = 0;
    return read_groups(game, evidence).is_doomed(game.board(), chain);
  };
  CHECK(is_dead("bbXOw/bbXOw/ObXOw/bbXOw/bbXOw", "A3"));
  CHECK_FALSE(is_dead("...OXbX/OOOOXXX/XXXXXbX", "A2"));
}

}  // namespace
}  // namespace ponnuki
