#include "player/player.hpp"

#include "evaluation/models.hpp"
#include "player/stone_filler.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kFinished = "bbXOw/bbXOw/bbXOw/bbXOw/bbXOw";
constexpr std::string_view kOpenBorder = "bb..w/bbXOw/bbXOw/bbXOw/bbXOw";
constexpr std::string_view kDeadStone = "bbXOw/bbXOw/bbXOw/bbXOw/obXOw";
constexpr std::string_view kDame = "bbXOOww/XXX.OOO/bbX.Oww/bbXXOww/XXXXOOO/bbXXXOw/bbXXOOw";
constexpr std::string_view kSeki = "OOXOO/wOXOw/OOXOO/OOXOO/O,X,O";
constexpr std::string_view kHalfEmpty = "bbbbbbb/bobbbob/bbXbXbb/bobXbob/bbXbXbb/bXbobXb/bbbbbbb";
constexpr std::string_view kKillableCorner =
    "wwwOOXX/OOOOOXX/XXXXXXX/XbXbXXX/XXXXXXX/......./.......";
constexpr std::string_view kLivingCorner =
    "wwwwOXX/OOOOOXX/XXXXXXX/XbXbXXX/XXXXXXX/......./.......";

struct Case {
  std::string_view rows;
  std::string_view rules;
  std::string_view moves_before;
  std::string_view candidates;
  std::string_view expected;  // Black's move and its reason.
  EndingPolicy policy = {};
};

Decision decide(const Case& test, const Strength& strength = {}) {
  Game game = diagram(test.rows, test.rules);
  game.set_komi(Score{0.5});
  play(game, test.moves_before);
  ScriptedSearch search{test.candidates};
  ScriptedEvaluator evaluator;
  search.owners = evaluator.owners = drawn_evidence(test.rows).ownership;
  HumanPolicy people{models().network()};
  return Player{search, evaluator, strength, test.policy, &people}.decide(game, {});
}

void check(std::initializer_list<Case> table) {
  for (const Case& test : table) {
    const Decision decision = decide(test);
    const std::string move = decision.resigns ? "resign" : to_string(decision.move());
    CHECK_MESSAGE(fmt::format("{} {}", move, kReasonNames[decision.choice.reason]) == test.expected,
                  test.rows, " ", test.rules, " ", test.candidates);
  }
}

TEST_CASE("a finished game is passed, unless a move inside it has been found to gain") {
  check({{kFinished, "chinese", "", "A1 90 99% 5, pass 80 99% 5", "pass natural"},
         {kFinished, "japanese", "", "pass 90 99% 5", "pass best"},
         {kFinished, "japanese", "w pass", "E3 90 99% 20", "pass counted"},
         {kFinished, "japanese", "", "E3 200 99% 20, pass 80 99% 5", "E3 gainful"},
         {kSeki, "chinese", "w pass", "", "pass only move"}});
}

TEST_CASE("borders are closed first, and neutral points are taken where they count") {
  check({{kOpenBorder, "japanese", "w pass", "A1 90 99% 5, C5 80 99% 5", "C5 natural"},
         {kDame, "chinese", "", "A1 90 99% 5, D6 80 99% 5", "D6 natural"},
         {kDame, "aga, scoring=territory", "", "A1 90 99% 5, D6 80 99% 5", "D6 natural"},
         {kDame, "japanese", "", "D6 90 99% 5, pass 80 99% 5", "pass natural"}});
}

TEST_CASE(
    "dead stones are captured when the rules or the controller ask, unless that costs points") {
  constexpr std::string_view kCandidates = "B4 90 99% 5, A2 80 99% 5, pass 70 99% 5";
  check({{kDeadStone, "chinese", "", kCandidates, "pass natural"},
         {kDeadStone, "tromp-taylor", "", kCandidates, "A2 natural"},
         {kDeadStone, "chinese", "", kCandidates, "A2 natural", {.cleanup = Cleanup::if_free}},
         {kDeadStone, "japanese", "", kCandidates, "pass natural", {.cleanup = Cleanup::if_free}}});
}

TEST_CASE("a stone that is marked alive changes what a pass would win") {
  const Mark alive{at("A1"), false};
  check({{kDeadStone, "chinese", "w pass", "A2 80 99% 5", "pass counted"},
         {kDeadStone, "chinese", "w pass", "A2 80 99% 5", "A2 best", {.marks = {&alive, 1}}}});
}

TEST_CASE("under stone scoring, territory is filled before passing") {
  const Decision decision = decide({kFinished, "punigo", "w pass", "pass 80 99% 5", ""});
  CHECK(decision.choice.reason == Reason::filling);
  CHECK(decision.move().column() < 2);
}

TEST_CASE("a fill that is not proved safe may cost its group a little safety, and no more") {
  const auto fills_at = [](float safety) {
    const Game game = diagram(kFinished, "punigo");
    const Evidence evidence = drawn_evidence(kFinished);
    ScriptedEvaluator evaluator;
    for (const Point point : game.size().points()) {
      evaluator.owners.black[point] = safety * evidence.ownership.black[point];
    }
    return next_fill(game, Color::black, {game, evidence}, evaluator, {}).has_value();
  };
  CHECK(fills_at(0.97F));
  CHECK_FALSE(fills_at(0.85F));
}

TEST_CASE("a level searches with care before it passes, and after it has passed a finished game") {
  struct Counter final : Analyser {
    int visits = 0;
    Analysis analyse(const Game& game, SearchTask task) override {
      visits = task.budget.visits.value_or(0);
      return ScriptedSearch{""}.analyse(game, task);
    }
  };
  const auto is_careful = [](std::string_view rows, std::string_view moves) {
    Game game = diagram(rows);
    play(game, moves);
    Counter search;
    ScriptedEvaluator evaluator;
    evaluator.owners = drawn_evidence(rows).ownership;
    evaluator.owners.black[at("A2")] = -1;  // An invader there lives, and leaves a fight.
    Player{search, evaluator, {.visits = 2}}.decide(game, {});
    return search.visits > 2;
  };
  CHECK(is_careful(kFinished, ""));
  CHECK_FALSE(is_careful(kOpenBorder, ""));
  CHECK(is_careful(kFinished, "b pass w A2"));
  CHECK_FALSE(is_careful(kFinished, "w pass w A2"));
  // A pass that left something to play claims nothing, however late it came.
  CHECK_FALSE(is_careful(kOpenBorder, "b pass w A2"));
  CHECK_FALSE(is_careful("...../...../...../...../.....", "b pass w A2"));
}

TEST_CASE("an invasion is answered if the search would answer it") {
  constexpr std::string_view kCandidates = "A2 400 99% 5, pass 300 99% 5";
  check({{kDeadStone, "japanese", "", kCandidates, "pass natural"}});
  Game game = diagram(kFinished, "japanese");
  play(game, "w A1");
  ScriptedSearch search{kCandidates};
  ScriptedEvaluator evaluator;
  evaluator.owners = drawn_evidence(kDeadStone).ownership;
  CHECK(Player{search, evaluator}.decide(game, {}).move() == at("A2"));
}

TEST_CASE("a pass that the search has hardly read is read before it is played") {
  struct SecondThoughts final : Analyser {
    std::string_view of_the_pass;
    Analysis analyse(const Game& /*game*/, SearchTask task) override {
      return scripted_analysis(task.moves == Points{kPass} ? of_the_pass
                                                           : "E3 300 90% 5, pass 2 80% 4");
    }
  };
  const auto move_if = [](std::string_view of_the_pass) {
    SecondThoughts search;
    search.of_the_pass = of_the_pass;
    ScriptedEvaluator evaluator;
    evaluator.owners = drawn_evidence(kFinished).ownership;
    return Player{search, evaluator}.decide(diagram(kFinished), {}).move();
  };
  CHECK(move_if("pass 300 88% 4") == kPass);
  CHECK(move_if("pass 300 55% -3") == at("E3"));
}

TEST_CASE("at no strength is a half-empty board claimed by passing first") {
  const BoardSize size = diagram(kHalfEmpty).size();
  for (const Strength& strength :
       {strength_of(rank_of_level(1), size), strength_of(rank_of_level(6), size), Strength{}}) {
    CHECK(decide({kHalfEmpty, "chinese", "", "pass 90 99% 48, A1 5 99% 48", ""}, strength).move() !=
          kPass);
    CHECK(decide({kHalfEmpty, "chinese", "w pass", "A1 5 99% 48", ""}, strength).move() == kPass);
  }
}

TEST_CASE("a hopeless game is resigned, but a finished one is counted") {
  const EndingPolicy resigning{.resign_below = 0.05};
  check({{kOpenBorder, "chinese", "", "C5 300 1% -9", "resign best", resigning},
         {kOpenBorder, "chinese", "", "C5 80 1% -9", "C5 best", resigning},
         {kOpenBorder, "chinese", "w pass", "C5 300 1% -9", "C5 best", resigning},
         {kFinished, "chinese", "", "pass 300 1% -9", "pass best", resigning}});
}

TEST_CASE("a game is resigned only if a careful search finds it lost too") {
  struct Hasty final : Analyser {
    Analysis analyse(const Game& game, SearchTask task) override {
      return ScriptedSearch{task.budget.visits == 2 ? "C5 2 1% -9" : "C5 300 60% 1"}.analyse(game,
                                                                                             task);
    }
  } search;
  ScriptedEvaluator evaluator;
  evaluator.owners = drawn_evidence(kOpenBorder).ownership;
  const Player player{search, evaluator, {.visits = 2}, {.resign_below = 0.05}};
  CHECK_FALSE(player.decide(diagram(kOpenBorder), {}).resigns);
}

// Takes all its time, at a hundred visits a second, and finds the game lost.
struct SlowSearch final : Analyser {
  SlowSearch(std::string_view position, std::string_view move) : rows{position}, best{move} {}

  Analysis analyse(const Game& game, SearchTask task) override {
    now += task.budget.longest.value();
    const auto visits = static_cast<int>(*task.budget.longest / Seconds{0.01});
    const std::string others = contains(task.moves, at("B7")) ? ", B7 2 1% -12" : "";
    ScriptedSearch search{fmt::format("{} {} 1% -9{}", best, visits, others)};
    search.owners = drawn_evidence(rows).ownership;
    return search.analyse(game, task);
  }

  Decision decide(Score komi, Seconds time, bool is_on_the_clock) {
    Game game = diagram(rows);
    game.set_komi(komi);
    ScriptedEvaluator evaluator;
    evaluator.owners = drawn_evidence(rows).ownership;
    const EndingPolicy policy{.resign_below = 0.05, .is_on_the_clock = is_on_the_clock};
    return Player{*this, evaluator, {}, policy}.decide(
        game, {.budget = {.longest = time}, .clock = [&] { return now; }});
  }

  std::string_view rows;
  std::string_view best;
  Seconds now{0};
};

TEST_CASE("a slow processor resigns on as long a look as the extra time allows") {
  SlowSearch search{kOpenBorder, "C5"};
  CHECK(search.decide(Score{7.5}, Seconds{0.2}, false).resigns);
  CHECK(search.now < Seconds{2});
}

TEST_CASE("on a clock, a game is resigned only with time left for the solver") {
  const auto decide = [](std::string_view rows, Score komi) {
    return SlowSearch{rows, "D1"}.decide(komi, Seconds{10}, true);
  };
  CHECK(decide(kLivingCorner, Score{30}).resigns);
  CHECK(decide(kKillableCorner, Score{30}).choice.reason == Reason::proved);
  // It seems to lead, so the search takes all the time.
  CHECK_FALSE(decide(kKillableCorner, Score{-30}).resigns);
}

TEST_CASE("a game is not given up where a large group can be proved to die") {
  const EndingPolicy resigning{.resign_below = 0.05};
  check({{kKillableCorner, "chinese", "", "D1 400 1% -9, B7 2 1% -12", "B7 proved", resigning},
         {kLivingCorner, "chinese", "", "D1 400 1% -9, B7 2 1% -12", "resign best", resigning}});
}

}  // namespace
}  // namespace ponnuki
