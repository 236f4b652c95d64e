#include "support/session.hpp"

namespace ponnuki {
namespace {

// The first level's lead by the middle of a 9x9 game.
Score lead_after_opening(int level, int rival, Color color, int seed) {
  const auto options = [&](int of) {
    return fmt::format("--size 9 --resign 0 --level {} --seed {}", of, seed);
  };
  Session own{options(level)};
  Session other{options(rival)};
  while (own.engine.game().move_count() < 30) {
    const Color mover = own.engine.game().to_move();
    const Move move{mover, (mover == color ? own : other).engine.generate_move({mover}).move()};
    REQUIRE((mover == color ? other : own).engine.play({&move, 1}));
  }
  own("ponnuki-param playouts 10");
  const Color next = own.engine.game().to_move();
  const Score lead = own.engine.analyse({next}).best().lead;
  return next == color ? lead : -lead;
}

TEST_CASE("each level outplays the one two below it") {
  for (int level = kWeakestLevel + 2; level <= kStrongestLevel; ++level) {
    Score total;
    for (int seed = 0; seed < 24; ++seed) {
      total += lead_after_opening(level, level - 2, kColors[seed % 2], seed);
    }
    CHECK_MESSAGE(total > Score{}, level);
  }
}

TEST_CASE("from level 5 up, a dead ladder is not run") {
  const std::vector<std::string> ladder =
      split("Q15 Q14 P15 O15 P14 P13 O14 N14 O13 O12 N13 M13 N12 N11 M12");
  for (int level = 5; level <= kStrongestLevel; ++level) {
    Session session{fmt::format("--resign 0 --level {}", level)};
    session("gogui-setup b P16 b Q17 b R16 b R15 w Q16 w D16 w Q4 w K17");
    for (std::size_t step = 0; step + 2 < ladder.size(); step += 2) {
      session(fmt::format("play w {};play b {}", ladder[step], ladder[step + 1]));
      if (step > 0) CHECK_MESSAGE(session("reg_genmove w") != ladder[step + 2], level, " ", step);
    }
  }
}

}  // namespace
}  // namespace ponnuki
