#include "player/free_points.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

std::string free_points_of(Color color, std::string_view rows, std::string_view rules = "chinese") {
  const Game game = diagram(rows, rules);
  return to_string(free_points(game, color, Judgement{game, drawn_evidence(rows)}, {}));
}

constexpr std::string_view kThreeShared = "wOX,OXb/OOX,OXX/wOX,OXb/OOXXOXX/OOOOXXX";
constexpr std::string_view kTwoShared = "wOX,OXb/OOX,OXX/wOXXOXb/OOXXOXX/OOOOXXX";
// Each group has an eye, and needs one shared liberty.
constexpr std::string_view kEyesAndTwoShared = "wOXbX,OwOXb/OOXXX,OOOXX/wOOOXXOXXXb/OOOOOOXXXXX";
// With eyes of two points, Black can spare one of those instead.
constexpr std::string_view kLongEyes = "wOXbbX,OwwOXb/OOXXXX,OOOOXX/wOOOOXXOXXXXb/OOOOOOOXXXXXX";
// A fourth black stone would make a living shape of White's eye, and a white one leaves it dead.
constexpr std::string_view kInsideAnEye = ",XXX,OXb/OOOOOOXX/XXXXXXXb";

TEST_CASE("a liberty that a seki can spare is free wherever stones count") {
  for (const Rules& rules : kRuleSets) {
    for (const Color color : kColors) {
      CAPTURE(rules.name);
      CHECK(free_points_of(color, kThreeShared, rules.name) ==
            (pays_for_stones(rules) ? "" : "D5 D4 D3"));
      CHECK(free_points_of(color, kEyesAndTwoShared, rules.name) ==
            (pays_for_stones(rules) ? "" : "F4 F3"));
      CHECK(free_points_of(color, kTwoShared, rules.name).empty());
      CHECK(free_points_of(color, kInsideAnEye, rules.name).empty());
    }
  }
  CHECK(free_points_of(Color::black, kThreeShared, "aga, scoring=territory") == "D5 D4 D3");
}

TEST_CASE("a point in a seki's eye is filled only where the empty eye does not count") {
  CHECK(free_points_of(Color::black, kLongEyes) == "G4 G3");
  CHECK(free_points_of(Color::black, kLongEyes, "punigo") == "D4 E4 G4 G3");
}

TEST_CASE("a neutral point that is not yet safe for one side is prepared by a connection") {
  constexpr std::string_view kShortOfLiberties = "bXbXX.Ow/XXXOOOOO/bXOOwOwO";
  CHECK(free_points_of(Color::white, kShortOfLiberties) == "F3");
  CHECK(free_points_of(Color::black, kShortOfLiberties) == "C3");
  CHECK(free_points_of(Color::black, kShortOfLiberties, "japanese").empty());
}

TEST_CASE("a stone in a seki's eye is a prisoner only if it is captured") {
  constexpr std::string_view kCaptive = "wOXobX,OwwOXb/OOXXXX,OOOOXX/wOOOOXXOXXXXb/OOOOOOOXXXXXX";
  CHECK(free_points_of(Color::black, kCaptive, "japanese") == "E4");
}

}  // namespace
}  // namespace ponnuki
