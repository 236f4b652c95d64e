#include "judge/reckoning.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kFinished = "bbXOw/bbXOw/bbXOw/bbXOw/bbXOw";
constexpr std::string_view kDeadStone = "bbXOw/bbXOw/bbXOw/bbXOw/obXOw";
constexpr std::string_view kSeki = "OOXOO/wOXOw/OOXOO/OOXOO/O,X,O";
constexpr std::string_view kOpenBorder = "bb..w/bbXOw/bbXOw/bbXOw/bbXOw";

// The evidence has it that Black's group is dead, but it has two eyes.
constexpr std::string_view kProvedAlive = "wxwxO/xxxxO/OOOOO/wOwOw";

Game game_of(std::string_view rows, std::string_view rules, std::string_view moves = "") {
  Game game = diagram(rows, rules);
  game.set_komi(Score{0.5});
  play(game, moves);
  return game;
}

Reckoning reckon(std::string_view rows, std::string_view rules, std::string_view moves = "",
                 std::span<const Mark> marks = {}) {
  const Game game = game_of(rows, rules, moves);
  const Judgement judgement{game, drawn_evidence(rows), marks};
  return {game, judgement.verdicts(), forecast(game, judgement)};
}

TEST_CASE("a board is counted by its evidence and its rules, and what is open is forecast") {
  struct Case {
    std::string_view rows;
    std::string_view rules;
    std::string_view moves;
    std::string_view result;
    bool is_exact;
  };
  constexpr std::string_view kEnd = "b pass w pass";
  for (const Case& test : {Case{kFinished, "chinese", "", "B+4.5", true},
                           {kFinished, "japanese", kEnd, "B+4.5", true},
                           {kFinished, "punigo", kEnd, "W+0.5", true},
                           {kFinished, "punigo", "", "B+4.5", false},
                           {kDeadStone, "chinese", "", "B+4.5", true},
                           {kDeadStone, "japanese", "", "B+5.5", true},
                           {kDeadStone, "tromp-taylor", kEnd, "W+6.5", true},
                           {kDeadStone, "tromp-taylor", "", "B+2.5", false},
                           {kSeki, "chinese", "", "W+13.5", true},
                           {kSeki, "japanese", "", "W+0.5", true},
                           {kOpenBorder, "chinese", "", "B+4.5", false},
                           {kOpenBorder, "chinese", kEnd, "W+0.5", true}}) {
    const Reckoning reckoning = reckon(test.rows, test.rules, test.moves);
    CHECK_MESSAGE(to_string(reckoning.result()) == test.result, test.rows, " ", test.rules);
    CHECK_MESSAGE(reckoning.is_exact() == test.is_exact, test.rows, " ", test.rules);
  }
}

TEST_CASE("each point has its status, and proof outranks the evidence") {
  struct Case {
    std::string_view rows;
    std::string_view rules;
    std::string_view vertex;
    Status status;
  };
  for (const Case& test : {Case{kDeadStone, "chinese", "A1", Status::dead},
                           {kDeadStone, "tromp-taylor", "A1", Status::alive},
                           {kDeadStone, "chinese", "B1", Status::black_territory},
                           {kSeki, "chinese", "C3", Status::seki},
                           {kSeki, "chinese", "B1", Status::dame},
                           {kSeki, "chinese", "A4", Status::white_territory},
                           {kSeki, "japanese", "A4", Status::dame},
                           {kOpenBorder, "chinese", "A1", Status::black_territory},
                           {kProvedAlive, "chinese", "B4", Status::alive}}) {
    CHECK_MESSAGE(reckon(test.rows, test.rules).status(at(test.vertex)) == test.status, test.rows,
                  " ", test.rules, " ", test.vertex);
  }
}

TEST_CASE("a stone is dead only if the evidence clearly says so") {
  const Game game = game_of(kDeadStone, "chinese");
  Evidence evidence = drawn_evidence(kDeadStone);
  evidence.ownership.black[at("A1")] = 0.3F;
  CHECK(Judgement{game, evidence}.is_doomed(at("A1")));
  evidence.ownership.black[at("A1")] = 0.1F;
  CHECK_FALSE(Judgement{game, evidence}.is_doomed(at("A1")));
}

TEST_CASE("a game's stage follows from its stones and its open points") {
  const auto stage = [](std::string_view rows, int handicap = 0, std::string_view moves = "") {
    Game game = game_of(rows, "chinese", moves);
    game.set_handicap(handicap);
    return Judgement{game, drawn_evidence(rows)}.stage();
  };
  CHECK(stage("...../..X../...../..O../.....") == Stage::opening);
  CHECK(stage("...../..XO./..XO./..XO./.....") == Stage::middle_game);
  CHECK(stage(kOpenBorder) == Stage::endgame);
  CHECK(stage(kOpenBorder, 2) == Stage::opening);
  // Closed walls end a game, however few its stones.
  CHECK(stage("bbbbbXOwwww/bbbbbXOwwww/bbbbbXOwwww", 2) == Stage::endgame);
  // One side's claim to a half-empty board stands only when the other passes.
  constexpr std::string_view kOneSided = "bbbbb/bXbXb/bobbb/bXbXb/bbbbb";
  CHECK(stage(kOneSided) == Stage::opening);
  CHECK(stage(kOneSided, 0, "b pass") == Stage::opening);
  CHECK(stage(kOneSided, 0, "w pass") == Stage::endgame);
}

TEST_CASE("a mark outranks the evidence for its whole group, and ends the forecasting") {
  const Mark alive{at("A1"), false};
  CHECK(reckon(kDeadStone, "chinese", "", {&alive, 1}).black_lead() == Score{-6.5});
  const Mark dead{at("D3"), true};
  CHECK(reckon(kDeadStone, "chinese", "", {&dead, 1}).black_lead() == Score{24.5});
  CHECK(reckon(kOpenBorder, "chinese", "", {&dead, 1}).is_exact());
  CHECK(reckon(kFinished, "tromp-taylor", "", {&dead, 1}).black_lead() == Score{4.5});
}

TEST_CASE("the judgement's count guesses nothing, and a forecast of the lead sets the total") {
  const Game game = game_of(kOpenBorder, "chinese");
  const Judgement judgement{game, drawn_evidence(kOpenBorder)};
  CHECK(judgement.count().black_lead() == Score{-0.5});
  Forecast guess = forecast(game, judgement);
  guess.black_lead = Score{-3.3};
  CHECK(Reckoning{game, judgement.verdicts(), guess}.black_lead() == Score{-3.5});
}

TEST_CASE("an unfinished game's total is the search's, unless filling neutral points settles it") {
  const auto total = [](std::string_view rows, double searched, std::string_view moves = "",
                        const std::optional<Closing>& closing = {}) {
    const Game game = game_of(rows, closing ? "japanese" : "chinese", moves);
    Judgement judgement{game, drawn_evidence(rows)};
    if (closing) judgement.close_borders(game, *closing);
    return ponnuki::reckon(game, judgement, [&] { return Score{searched}; }).black_lead().points();
  };
  CHECK(total(kOpenBorder, -3.3) == -3.5);
  CHECK(total(kOpenBorder, -3.3, "b pass w pass") == -0.5);
  CHECK(total(kFinished, -3.3) == 4.5);

  Closing closing{.connections = {}, .black_lead = Score{2.5}};
  CHECK(total(kOpenBorder, -3.3, "", closing) == 2.5);
  closing.territory[at("A5")] = Color::black;
  CHECK(total(kOpenBorder, -3.3, "", closing) == -3.5);
  CHECK(total(kOpenBorder, 3.3, "", closing) == 2.5);
}

}  // namespace
}  // namespace ponnuki
