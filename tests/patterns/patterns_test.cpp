#include <numeric>

#include "evaluation/models.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

TEST_CASE("the built-in weights match the features, and others name the remedy") {
  const ShapeIndex shapes;
  std::string bytes{embedded_patterns()};
  CHECK(bytes.size() <= 4'000'000);
  CHECK(encode(decode_weights(bytes, shapes), shapes) == bytes);
  CHECK_THROWS_WITH(decode_weights(bytes.substr(0, 1000), shapes),
                    doctest::Contains("ponnuki-lab train"));
  bytes[0] ^= 1;
  CHECK_THROWS_WITH(decode_weights(bytes, shapes), doctest::Contains("ponnuki-lab train"));
}

TEST_CASE("the priors do not change when the board is turned or the colours are swapped") {
  const auto prior_of = [](std::string_view moves, Color color, std::string_view vertex) {
    Game game{BoardSize::square(19)};
    play(game, moves);
    const Points legal = game.legal_points(color);
    std::vector<float> priors(legal.size());
    PatternPrior{models().patterns()}.predict({game, color}, legal, priors);
    CHECK(std::accumulate(priors.begin(), priors.end(), 0.0) == doctest::Approx(1));
    return priors[std::ranges::find(legal, at(vertex)) - legal.begin()];
  };
  const float block = prior_of("b D4 w Q16 b K3 w C3", Color::black, "C4");
  CHECK(block > 0.1);
  CHECK(prior_of("w D16 b Q4 w C10 b C17", Color::white, "D17") == doctest::Approx(block));
}

}  // namespace
}  // namespace ponnuki
