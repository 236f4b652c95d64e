#include "evaluation/network_evaluator.hpp"

#include <set>

#include "evaluation/models.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

// Black has 36 points of area and White 45, and each side has a dead stone.
constexpr std::string_view kFinished =
    "..XO..O../..XO..O.x/..XO..O../..XXO.OOO/...XO..../XXXXO..../.o.XXO.../....XO.../....XO...";

Evaluation evaluate(const Game& game, std::string_view line = "") {
  NetworkEvaluator evaluator{models().network()};
  evaluator.set_root(game, game.to_move(), 1);
  for (const std::string& vertex : split(line)) evaluator.play(at(vertex));
  return evaluator.evaluate();
}

TEST_CASE("komi and handicap compensation move the network's lead point for point") {
  Game game{BoardSize::square(9)};
  const Evaluation even = evaluate(game);
  CHECK(std::abs(even.lead.points()) < 5);
  game.set_komi(Score{-92.5});
  CHECK(evaluate(game).lead == even.lead + Score{100});
  CHECK(evaluate(game).win_rate > 0.99);
  game.set_handicap(3);
  CHECK(evaluate(game).lead == even.lead + Score{97});
}

TEST_CASE("a view that is held fixes the symmetry whatever the seed, until the next root") {
  Game game{BoardSize::square(9)};
  play(game, "b C3 w F7 b G4");
  NetworkEvaluator evaluator{models().network()};
  const auto different_leads = [&](bool holds_view) {
    std::set<double> leads;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      evaluator.set_root(game, Color::white, seed);
      if (holds_view) evaluator.hold_view(View{1});
      leads.insert(evaluator.evaluate().lead.points());
    }
    return leads.size();
  };
  CHECK(different_leads(true) == 1);
  CHECK(different_leads(false) > 1);
}

TEST_CASE("winning the ties helps Black only if the komi allows a tie") {
  const auto win_rate = [](std::string_view rules, double komi) {
    Game game{BoardSize::square(7), to_rules(rules).value()};
    game.set_komi(Score{komi});
    return evaluate(game).win_rate;
  };
  CHECK(win_rate("chinese, ties=black", 9) == win_rate("chinese", 8.5));
  CHECK(win_rate("chinese, ties=black", 8.5) == win_rate("chinese", 8.5));
}

TEST_CASE("a line in the search is evaluated as the same moves in the game are") {
  for (const Rules& rules : kRuleSets) {
    Game game{BoardSize::square(7), rules};
    const Score in_search = evaluate(game, "D4 pass C3 E5").lead;
    play(game, "b D4 w pass b C3 w E5");
    CHECK_MESSAGE(evaluate(game).lead == in_search, rules.name);
  }
}

TEST_CASE("after two passes the board is counted as it stands, by the game's rules") {
  for (const auto& [rules, lead] :
       {std::pair{"chinese", -9}, {"japanese", -8}, {"tromp-taylor", -14}, {"punigo", -1}}) {
    Game game = diagram(kFinished, rules);
    game.set_komi(Score{});
    CHECK_MESSAGE(evaluate(game, "pass pass").lead == Score{lead}, std::string{rules});
  }
  Game open{BoardSize::square(9)};
  play(open, "b C3 w G7 b C7 w pass");
  CHECK(evaluate(open, "pass").lead == Score{1 - 7.5});
}

TEST_CASE("dead stones are seen without a search") {
  NetworkEvaluator evaluator{models().network()};
  const Ownership guess = guess_ownership(diagram(kFinished), evaluator);
  CHECK(guess.of(Color::white, at("B3")) < -0.5);
  CHECK(guess.of(Color::black, at("D5")) > 0.5);
}

}  // namespace
}  // namespace ponnuki
