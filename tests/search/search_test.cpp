#include "base/files.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "search/flat_search.hpp"
#include "search/tree_search.hpp"
#include "support/scripted.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kVitalPoint = "...OX../OOOOX../XXXXX../XXXXXXX/OOOOOOO/......./.O...O.";

Evaluator& playouts() {
  static PlayoutEvaluator evaluator;
  return evaluator;
}

SearchTask task_for(const Game& game, int visits, int threads = 1) {
  return {.color = game.to_move(),
          .moves = sensible_moves(game, game.to_move()),
          .budget = {.visits = visits},
          .threads = threads};
}

int total_visits(const Analysis& analysis) {
  int visits = 0;
  for (const Candidate& candidate : analysis.candidates) visits += candidate.visits;
  return visits;
}

TEST_CASE("both searches make exactly the playouts asked for, and find the vital point") {
  Game game = diagram(kVitalPoint);
  game.set_komi(Score{0.5});
  TreeSearch tree{playouts()};
  FlatSearch flat{playouts()};
  for (Analyser* search : std::initializer_list<Analyser*>{&tree, &flat}) {
    for (const int threads : {1, 3}) {
      const Analysis analysis = search->analyse(game, task_for(game, 1500, threads));
      CHECK(analysis.new_visits == 1500);
      CHECK(analysis.best().move == at("B7"));
    }
  }
}

TEST_CASE("where no stone is removed, a second pass is valued by the board as it stands") {
  TreeSearch tree{playouts()};
  FlatSearch flat{playouts()};
  for (const auto& [rules, lead] : {std::pair{"tromp-taylor", 9}, {"punigo", -1}}) {
    Game game = diagram("..XO../..XO.X/..XO../..XO../..XOOO/..XO..", rules);
    game.set_komi(Score{});
    play(game, "w pass");
    for (Analyser* search : std::initializer_list<Analyser*>{&tree, &flat}) {
      const SearchTask task{.moves = {kPass}, .budget = {.visits = 20}};
      CHECK(search->analyse(game, task).best().lead == Score{lead});
    }
  }
}

TEST_CASE("a mean does not drift over many millions of visits") {
  Relaxed<float> mean;
  for (int visits = 1; visits <= 10'000'000; ++visits) {
    mean.blend(visits % 100 == 0 ? 0.0F : 1.0F, 1 / static_cast<float>(visits));
  }
  CHECK(mean.get() == doctest::Approx(0.99).epsilon(0.001));
}

TEST_CASE("one seed on one thread repeats exactly") {
  const Game game{BoardSize::square(9)};
  const auto lead = [&](std::uint64_t seed) {
    SearchTask task = task_for(game, 300);
    task.seed = seed;
    return TreeSearch{playouts()}.analyse(game, task).best().lead;
  };
  CHECK(lead(1) == lead(1));
  CHECK(lead(1) != lead(2));
}

TEST_CASE("the tree is kept along the game's moves, and dropped when the conditions change") {
  Game game{BoardSize::square(7)};
  TreeSearch search{playouts()};
  const Points line = search.analyse(game, task_for(game, 1000)).best().variation;
  REQUIRE(line.size() >= 2);
  game.play({Color::black, line[0]});
  game.play({Color::white, line[1]});
  CHECK(total_visits(search.analyse(game, task_for(game, 10))) > 20);
  game.set_komi(Score{1});
  CHECK(total_visits(search.analyse(game, task_for(game, 10))) == 10);
}

TEST_CASE("the first visits keep to one view, and so does a search that goes on from them") {
  const Game game{BoardSize::square(5)};
  ScriptedEvaluator evaluator;
  std::vector<std::optional<View>> views;
  evaluator.on_evaluation = [&] { views.push_back(evaluator.view); };
  const auto views_of = [&](TreeSearch& search, View view) {
    views.clear();
    search.analyse(game, {.budget = {.visits = 2}, .view = view});
    return views;
  };
  using Views = decltype(views);
  TreeSearch search{evaluator, {.visits_in_view = 3}};
  CHECK((views_of(search, View{1}) == Views{View{1}, View{1}}));
  CHECK((views_of(search, View{2}) == Views{View{1}, std::nullopt}));
  search.forget();
  CHECK((views_of(search, View{3}) == Views{View{3}, View{3}}));
}

TEST_CASE("a full tree goes on searching inside its memory") {
  const Game game{BoardSize::square(7)};
  for (const int threads : {1, 2}) {
    TreeSearch search{playouts(), {}, kMegabyte / 2};
    CHECK(search.bytes() <= kMegabyte / 2);
    const Analysis analysis = search.analyse(game, task_for(game, 6000, threads));
    CHECK(analysis.new_visits == 6000);
    CHECK(total_visits(analysis) > 5000);
    // How far the line has grown since the last pruning depends on how threads were scheduled.
    if (threads == 1) CHECK(analysis.best().variation.size() >= 3);
  }
}

TEST_CASE("a stop ends the copying of a tree, and leaves one that can be searched on") {
  const Game game{BoardSize::square(7)};
  TreeSearch search{playouts()};
  REQUIRE(search.analyse(game, task_for(game, 1000)).best().variation.size() > 2);
  std::stop_source stopped;
  stopped.request_stop();
  SearchTask task = task_for(game, 1000);
  task.stop = stopped.get_token();
  const Analysis cut_short = search.analyse(game, task);
  CHECK(total_visits(cut_short) == 1001);
  CHECK(cut_short.best().variation.size() == 1);
  CHECK(search.analyse(game, task_for(game, 1000)).best().variation.size() > 2);
}

TEST_CASE("a short turn keeps only as much of the tree as it has time to copy") {
  const auto line_kept_in = [](Seconds time) {
    const Game game{BoardSize::square(7)};
    TreeSearch search{playouts()};
    search.analyse(game, task_for(game, 1000));
    SearchTask task = task_for(game, 1);
    task.budget.longest = time;
    task.clock = [] { return Seconds{0}; };
    return search.analyse(game, task).best().variation.size();
  };
  CHECK(line_kept_in(Seconds{0.005}) == line_kept_in(Seconds{100}));
  CHECK(line_kept_in(Seconds{0.0001}) < line_kept_in(Seconds{100}));
}

TEST_CASE("a search that may stop early does so once no other move can catch up") {
  Game game = diagram(kVitalPoint);
  game.set_komi(Score{0.5});
  for (const bool may_stop_early : {true, false}) {
    SearchTask task = task_for(game, 1);
    task.budget = {.usual = Seconds{2000}, .may_stop_early = may_stop_early};
    task.clock = [now = Seconds{0}]() mutable { return now += Seconds{1}; };
    const int visits = TreeSearch{playouts()}.analyse(game, task).new_visits;
    CHECK(visits > (may_stop_early ? 700 : 1990));
    CHECK(visits < (may_stop_early ? 1300 : 2010));
  }
}

TEST_CASE("every variation is legal under the game's rules") {
  for (const Rules& rules : kRuleSets) {
    Game game{{3, 2}, rules};
    TreeSearch search{playouts()};
    for (int turn = 0; turn < 12; ++turn) {
      SearchTask task = task_for(game, 400);
      task.moves.push_back(kPass);
      const Analysis analysis = search.analyse(game, task);
      for (const Candidate& candidate : analysis.candidates) {
        Game line = game;
        for (const Point move : candidate.variation) {
          REQUIRE(line.is_legal({line.to_move(), move}));
          line.play({line.to_move(), move});
        }
      }
      game.play({task.color, task.moves[turn % task.moves.size()]});
    }
  }
}

TEST_CASE("a pass that is to be avoided is avoided below the root too") {
  Game game = diagram("OOXOO/.OXO./OOXOO/OOXOO/O.X.O");
  const auto answer_to_pass = [&](std::vector<Restriction> restrictions) {
    const SearchTask task{
        .moves = {kPass}, .restrictions = std::move(restrictions), .budget = {.visits = 50}};
    return to_string(TreeSearch{playouts()}.analyse(game, task).best().variation);
  };
  CHECK(answer_to_pass({}) == "pass pass");
  CHECK(answer_to_pass({{Restriction::Kind::avoid, Color::white, {kPass}, 9}}) == "pass");
}

TEST_CASE("a favoured move is visited however unlikely it is") {
  const Game game{BoardSize::square(9)};
  SearchTask task = task_for(game, 2);
  task.favoured = {at("A1")};
  const Analysis analysis = TreeSearch{playouts(), {.favoured_share = 0}}.analyse(game, task);
  CHECK(std::ranges::find(analysis.candidates, at("A1"), &Candidate::move)->visits == 1);
}

TEST_CASE("a node keeps its likeliest moves, and all of those that are equally likely") {
  const auto kept = [](std::vector<WeightedMove> moves) {
    return join(likeliest(moves, 2), " ",
                [](WeightedMove one) { return fmt::format("{}", one.prior); });
  };
  CHECK(kept({{at("A1"), 1}, {at("B1"), 4}, {at("C1"), 2}, {at("D1"), 3}}) == "4 3");
  CHECK(kept({{at("A1"), 3}, {at("B1"), 1}, {at("C1"), 4}, {at("D1"), 3}}) == "4 3 3");
}

TEST_CASE("a move's errors shrink with its visits") {
  const Game game{BoardSize::square(5)};
  ScriptedEvaluator even;
  const SearchTask task{.moves = {at("C3")}, .budget = {.visits = 100}};
  const Candidate only = TreeSearch{even}.analyse(game, task).best();
  CHECK(only.win_rate_error == doctest::Approx(0.05));
  CHECK(only.lead_error == Score{0.1});
}

TEST_CASE("a search stops at its stop token, and at its time on the clock that it is handed") {
  const Game game{BoardSize::square(9)};
  SearchTask task = task_for(game, 1'000'000);
  Seconds now{0};
  task.clock = [&] { return now; };
  ScriptedEvaluator slow;
  slow.on_evaluation = [&] { now += Seconds{1}; };
  SUBCASE("time") { task.budget.longest = Seconds{50}; }
  SUBCASE("time of the whole") {
    task.out_of_time = [&] { return now >= Seconds{50}; };
  }
  std::stop_source stop;
  SUBCASE("stop") {
    task.stop = stop.get_token();
    task.observer = {[&](const Analysis&) { stop.request_stop(); }, Seconds{49}};
  }
  CHECK(TreeSearch{slow}.analyse(game, task).new_visits == 50);
}

}  // namespace
}  // namespace ponnuki
