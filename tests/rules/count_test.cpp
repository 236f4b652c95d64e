#include "rules/count.hpp"

#include "rules/handicap.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

std::string result(const Game& game, const Verdicts& verdicts = {}) {
  return to_string(counted_result(game.rules(), count(game, game.rules(), verdicts).black_lead()));
}

TEST_CASE("one position with a dead stone, under each rule set") {
  Verdicts verdicts;
  verdicts.dead[at("A1")] = true;
  for (const auto& [rules, expected] : {std::pair{"chinese", "W+2.5"},
                                        {"japanese", "W+0.5"},
                                        {"korean", "W+0.5"},
                                        {"aga", "W+2.5"},
                                        {"ing", "W+3"},
                                        {"new-zealand", "W+2"},
                                        {"tromp-taylor", "W+13.5"},
                                        {"punigo", "W+1"}}) {
    CHECK_MESSAGE(result(diagram("..XO./..XO./..XO./..XO./o.XO.", rules), verdicts) == expected,
                  rules);
  }
}

TEST_CASE("a level game is drawn, except under Ing's rules") {
  for (const auto& [rules, expected] : {std::pair{"chinese", "0"}, {"ing", "B+0"}}) {
    Game game = diagram(kWall, rules);
    game.set_komi(Score{5});
    CHECK(result(game) == expected);
  }
}

TEST_CASE("a draw is half a win, unless ties go to Black") {
  CHECK(outcome(kChinese, Color::white, Score{0}) == 0.5F);
  CHECK(outcome(parse_rules("ing"), Color::white, Score{0}) == 0.0F);
}

TEST_CASE("with pass stones, territory and area give the same margin") {
  Random random{3};
  for (int round = 0; round < 200; ++round) {
    Game game{BoardSize::square(7), parse_rules("aga")};
    if (round % 2 == 1) game.place_handicap(fixed_handicap(game.size(), 2 + round % 3));
    for (int turn = 0; turn < round; ++turn) {
      const Points moves = game.legal_points(game.to_move());
      const bool passes = moves.empty() || random.below(8) == 0;
      game.play(
          {game.to_move(), passes ? kPass : moves[random.below(static_cast<int>(moves.size()))]});
    }
    Rules by_territory = game.rules();
    by_territory.scoring = Scoring::territory;
    REQUIRE(count(game, by_territory, {}).black_lead() ==
            count(game, game.rules(), {}).black_lead());
  }
}

TEST_CASE("fixed handicaps follow GTP") {
  CHECK(to_string(fixed_handicap(BoardSize::square(19), 7)) == "D4 Q16 D16 Q4 D10 Q10 K10");
  CHECK(to_string(fixed_handicap(BoardSize::square(19), 8)) == "D4 Q16 D16 Q4 D10 Q10 K4 K16");
  CHECK(to_string(fixed_handicap(BoardSize::square(12), 3)) == "C3 K10 C10");
  CHECK(max_fixed_handicap(BoardSize::square(6)) == 0);
  CHECK(max_fixed_handicap(BoardSize::square(7)) == 4);
  CHECK(max_fixed_handicap(BoardSize::square(10)) == 4);
}

TEST_CASE("a free handicap is spread out, off the edge while there is room") {
  const BoardSize size = BoardSize::square(19);
  Game game{size};
  game.place_handicap(free_handicap(size, 21));
  CHECK(game.board().chains().size() == 21);
  for (const Point point : game.board().all(Cell::black)) {
    CHECK(std::min({point.row(), point.column(), 18 - point.row(), 18 - point.column()}) >= 2);
  }
  CHECK(free_handicap(size, 360).size() == 359);
}

TEST_CASE("rule sets are found under other programs' names, and survive as text") {
  CHECK(parse_rules("GOE").name == "ing");
  CHECK(parse_rules("new_zealand").name == "new-zealand");
  CHECK(parse_rules("Tromp/Taylor").name == "tromp-taylor");
  CHECK_THROWS(parse_rules("aga-button"));
  Rules rules = parse_rules("aga");
  rules.ko = Ko::recent;
  rules.ko_window = 5;
  CHECK(to_string(rules) == "aga, ko=recent, ko-window=5");
  CHECK(to_rules(to_string(rules)) == rules);
}

}  // namespace
}  // namespace ponnuki
