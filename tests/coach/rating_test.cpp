#include "coach/rating.hpp"

#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a rating rises with a win and falls with a loss, whatever the moves looked like") {
  const double start = rating_after({}).mean;
  for (const double look : {0, 15, 30}) {
    CHECK(rating_after(std::array{RatedGame{start, 1, {{look, 3}}}}).mean > start);
    CHECK(rating_after(std::array{RatedGame{start, 0, {{look, 3}}}}).mean < start);
  }
  CHECK(rating_after(std::array{RatedGame{start, 0.5}}).mean == start);
  CHECK(rating_after({}, {{5, 3}}).mean < start - 5);
}

TEST_CASE("by results alone, a rating comes to lie where wins turn into losses") {
  for (const double truth : {5.5, 25.5}) {
    std::vector<RatedGame> games;
    while (games.size() < 12) {
      const double opponent = rating_after(games).rank().steps();
      games.push_back({opponent, truth > opponent ? 1.0 : 0.0});
    }
    CHECK(std::abs(rating_after(games).mean - truth) < 2);
  }
}

TEST_CASE("games too short for an estimate do not weaken the first one that has it") {
  std::vector games(6, RatedGame{15, 0.5});
  const double before = rating_after(games).mean;
  const double deviation = rating_after(games).deviation;
  CHECK(rating_after(games, {{5, deviation}}).mean == doctest::Approx((before + 5) / 2));
}

TEST_CASE("a long streak keeps the rating among the ranks that Ponnuki can play") {
  CHECK(rating_after(std::vector(99, RatedGame{32, 1})).rank() == Rank::dan(3));
  CHECK(rating_after(std::vector(99, RatedGame{0, 0})).rank() == Rank::kyu(30));
}

TEST_CASE("a handicap stone is worth a rank on 19x19, and more on a small board") {
  const auto advantage = [](int side, int stones, double komi) {
    Game game{BoardSize::square(side), to_rules("aga, handicap-bonus=0").value()};
    game.set_handicap(stones);
    game.set_komi(Score{komi});
    CHECK(ranks_of_advantage(game, Color::white) == -ranks_of_advantage(game, Color::black));
    return ranks_of_advantage(game, Color::black);
  };
  CHECK(advantage(19, 0, 7.5) == 0);
  CHECK(advantage(19, 0, 0) == 0.5);
  CHECK(advantage(19, 4, 0) == 3.5);
  CHECK(advantage(9, 2, 0) > 6);
}

}  // namespace
}  // namespace ponnuki
