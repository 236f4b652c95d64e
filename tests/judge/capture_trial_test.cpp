#include "judge/capture_trial.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

bool stays_dead(std::string_view rows, std::string_view vertex) {
  const Board board = diagram(rows).board();
  Evidence evidence = drawn_evidence(rows);
  reprieve_uncapturable(board, evidence);
  return evidence.is_doomed(board, board.chain(at(vertex)));
}

TEST_CASE("stones that cannot be approached are not dead, whatever the evidence says") {
  CHECK_FALSE(stays_dead("OOxOO/wOxOw/OOxOO/OOxOO/OwxwO", "C3"));
  CHECK_FALSE(stays_dead("bXbobXb/XXXoXXX/OOXXOOO/wOOOOww", "D4"));
}

TEST_CASE("stones stay dead if it takes a connection or a sacrifice to capture them") {
  CHECK(stays_dead("bbXOw/bbXOw/obXOw", "A1"));
  CHECK(stays_dead("bXXboXb/oooooXX/XXXXXXb", "A2"));
  CHECK(stays_dead("bXbXbooXb/XXXoooXXX/bXXXXXXbX", "D2"));
}

}  // namespace
}  // namespace ponnuki
