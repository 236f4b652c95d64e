#include "judge/closing.hpp"

#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "judge/judge.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

// Once E1 is filled, Black's stones at D1 are in atari.
constexpr std::string_view kShortOfLiberties =
    "bbXOwww/XXXOOOO/bbXOwww/bbXOOOO/XXXXOww/bXXOOOO/bXbX.Ow";

Reckoning appraised(std::string_view rows, std::string_view rules, std::string_view moves) {
  Game game = diagram(rows, rules);
  game.set_komi(Score{0.5});
  play(game, moves);
  NetworkEvaluator network{models().network()};
  return appraise(game, network).reckoning;
}

TEST_CASE("a point that must be connected counts by area, but is no territory") {
  for (const std::string_view moves : {"w pass b pass", "b pass w pass", "b pass"}) {
    const Reckoning japanese = appraised(kShortOfLiberties, "japanese", moves);
    CHECK(japanese.status(at("C1")) == Status::dame);
    CHECK(to_string(japanese.result()) == "W+1.5");
    CHECK(appraised(kShortOfLiberties, "chinese", moves).status(at("C1")) ==
          Status::black_territory);
  }
}

TEST_CASE("after the passes, a connection is counted if the opponent can force it") {
  // White's D4 is atari, and Black's would spare the connection.
  constexpr std::string_view kForced = "wOXXXbb/wOO.Xbb/wOOXbXb/wOOOXXb/wwwOXbb";
  // White needs two moves, and Black answers the first with the other.
  constexpr std::string_view kAnswered = "wOXXXbb/wOO.Xbb/wOOXbXb/wOO.XXb/wwOOXbb";
  for (const std::string_view moves : {"w pass b pass", "b pass w pass"}) {
    CHECK(appraised(kForced, "japanese", moves).status(at("E3")) == Status::dame);
    CHECK(appraised(kAnswered, "japanese", moves).status(at("E3")) == Status::black_territory);
  }
}

TEST_CASE("a finished or tiny board is charged no connection on a guess") {
  constexpr std::string_view kSafe = "bbX.Oww/bbXXOww/bbbXOww/bbbXOww/bbbXOww/bbbXOww/bbbXOww";
  // White can cut at C5, but is then in atari.
  constexpr std::string_view kCutIsCaptured =
      "wOOOOOw/wOXOOww/OXbXOww/XbbbXOw/XbbbXOw/bXbbXOw/bbbbXOw";
  constexpr std::string_view kFilled = "bbXXOww/bbXXOww/bbbXOww/bbbXOww/bbbXOww/bbbXOww/bbbXOww";
  for (const auto& [rows, moves] : {std::pair{kSafe, "b pass w pass"},
                                    {kFilled, ""},
                                    {kCutIsCaptured, "b pass w pass"},
                                    {"bX.Ow/bXXOw/bbXOw/bbXOw", ""}}) {
    Game game = diagram(rows, "japanese");
    play(game, moves);
    ScriptedEvaluator clueless;
    clueless.owners = drawn_evidence(rows).ownership;
    const Judgement judgement{game, drawn_evidence(rows)};
    const Closing closing = close_position(game, judgement, clueless, {}).value_or(Closing{});
    CHECK(closing.black_lead == judgement.count().black_lead());
    for (const Color color : kColors) CHECK(closing.connections[color].empty());
  }
}

TEST_CASE("a game at the limit of its moves can still be counted") {
  Game game = diagram("bX.Ow/bXXOw/bbXOw/bb.Ow", "japanese");
  while (game.move_count() < Game::kMaxMoves - 1) game.play({game.to_move(), kPass});
  play(game, "b C1");
  ScriptedEvaluator evaluator;
  constexpr std::string_view kClosed = "bX.Ow/bXXOw/bbXOw/bbXOw";
  evaluator.owners = drawn_evidence(kClosed).ownership;
  const Judgement judgement{game, drawn_evidence(kClosed)};
  CHECK(close_position(game, judgement, evaluator, {}).value_or(Closing{}).black_lead ==
        judgement.count().black_lead());
}

TEST_CASE("a closing that runs out of time claims nothing") {
  const Game game = diagram(kShortOfLiberties, "japanese");
  ScriptedEvaluator evaluator;
  const Judgement judgement{game, drawn_evidence(kShortOfLiberties)};
  CHECK_FALSE(close_position(game, judgement, evaluator, [] { return true; }));
}

}  // namespace
}  // namespace ponnuki
