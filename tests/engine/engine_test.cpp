#include "support/session.hpp"

namespace ponnuki {
namespace {

// White wins by D2, which lies in what looks like settled territory.
void set_up_late_fight(Session& session) {
  for (const std::string& vertex :
       split("D4 D3 C3 E4 E3 D5 C4 E5 F3 C5 B5 B6 B4 F4 A6 G3 G2 G4 C6 D6 B7")) {
    session(fmt::format("play {} {}", name(session.engine.game().to_move()), vertex));
  }
}

constexpr std::string_view kLateFight = "--size 7 --komi 8.5 --rules japanese";

TEST_CASE("the ending does not throw away a game that the search has found to be won") {
  for (int seed = 0; seed < 8; ++seed) {
    Session session{fmt::format("{} --seed {}", kLateFight, seed)};
    set_up_late_fight(session);
    const Decision decision = session.engine.generate_move({.color = Color::white});
    CHECK(decision.choice.candidate.win_rate > 0.5);
  }
}

TEST_CASE("a hint's figures, and the log's, are those of the move that they name") {
  int overruled = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const auto with_neutral_point = [&](Session& session) {
      session.set_up("..XOO../XXX.OOO/..X.O../..XXO../XXXXO../..XXO../..XXO..");
    };
    const std::string options = fmt::format(
        "--komi 0.5 --evaluator playouts --playouts 12 --search favoured-share=0 --seed {}", seed);
    Session deciding{options};
    Session hinting{options};
    with_neutral_point(deciding);
    with_neutral_point(hinting);
    const Decision decision = deciding.engine.generate_move({.color = Color::black});
    const std::vector<Candidate>& all = decision.analysis->candidates;
    const Candidate& named = *std::ranges::find(all, decision.move(), &Candidate::move);
    if (named.visits == 0) continue;
    overruled += &named == &all.front() ? 0 : 1;
    CHECK(has(
        hinting("ponnuki-hint b"),
        fmt::format("play {}. Black wins {:.0f}% of the time, and is ahead by about {:.1f} points.",
                    to_string(named.move), 100 * named.win_rate, named.lead.points())));
    CHECK(has(deciding.log, fmt::format("lead {:.1f}, expecting {}", named.lead.points(),
                                        to_string(named.move))));
  }
  CHECK(overruled > 0);
}

TEST_CASE("every level resigns a game that is far beyond hope") {
  for (int level = 1; level <= 6; ++level) {
    Session session{fmt::format("--komi 50 --level {}", level)};
    session.set_up("......./..XO.../..XO.../..XO.../..XO.../..XO.../.XXOO..");
    CHECK(session("genmove b") == "resign");
  }
}

TEST_CASE("every way of asking for a move follows the marks") {
  for (const std::string command :
       {"reg_genmove b", "gg_genmove b 3", "ponnuki-hint b", "genmove b"}) {
    Session session{"--komi 0.5"};
    session.set_up("..XO./..XO./..XO./..XO./o.XO.");
    CHECK_FALSE(
        lower_case(session("ponnuki-mark A1 alive;play w pass;" + command)).starts_with("pass"));
  }
}

TEST_CASE("the priors are the evaluator's own, at any level and seed and near the end") {
  const auto priors = [](std::string_view options) {
    Session session{options};
    session.set_up("...../..XO./..XO./..XO./..XO.");
    PointMap<double> by_move{};
    const Decision decision = session.engine.decide({});
    for (const Candidate& candidate : decision.analysis->candidates) {
      by_move[candidate.move] = candidate.prior;
    }
    return by_move;
  };
  const PointMap<double> honest = priors("--search favoured-share=0");
  for (int seed = 0; seed < 3; ++seed) {
    CHECK(priors(fmt::format("--level 1 --seed {}", seed)) == honest);
  }
}

TEST_CASE("looking at the priors leaves the tree as it is") {
  Session session{"--size 5"};
  session("ponnuki-best_moves;ponnuki-priors;ponnuki-param playouts 1");
  CHECK(session.engine.analyse({}).best().variation.size() > 2);
}

TEST_CASE("the next command ends the count for the log, which is made up for later") {
  Session session{"--size 19"};
  session("play b D4;play b pass;play w pass");
  std::stop_source next_command;
  next_command.request_stop();
  session.engine.idle(next_command.get_token());
  CHECK(session.log.empty());
  session.engine.idle({});
  CHECK(has(session.log, "Game over. Black wins"));
}

TEST_CASE("what pondering has found serves the next move") {
  std::stop_source reply;
  std::optional<int> reads_left;
  Session session{"--size 5 --ponder --playouts 10", [&] {
                    if (reads_left && --*reads_left == 0) reply.request_stop();
                    return Seconds{0};
                  }};
  session("genmove b");
  reads_left = 500;
  session.engine.idle(reply.get_token());
  const Move expected{Color::white, session.engine.analyse({.color = Color::white}).best().move};
  session.engine.play({&expected, 1});
  CHECK(session.engine.generate_move({}).analysis->best().visits > 10);
}

TEST_CASE("the network is the default, but not of levels, the flat player or tiny boards") {
  const auto lead = [](std::string_view options) {
    return Session{fmt::format("--playouts 20 {}", options)}
        .engine.decide({})
        .analysis->best()
        .lead;
  };
  CHECK(lead("--size 9") == lead("--size 9 --evaluator network"));
  CHECK(lead("--size 9") != lead("--size 9 --evaluator playouts"));
  CHECK(lead("--size 4") == lead("--size 4 --evaluator playouts"));
  CHECK(lead("--size 4") != lead("--size 4 --evaluator network"));
  for (const std::string options : {"--size 9 --level 5", "--size 9 --player flat"}) {
    CHECK(lead(options + " --evaluator network") == lead(options + " --evaluator playouts"));
  }
}

TEST_CASE("the network plays to the end under every kind of count") {
  for (const std::string rules : {"chinese", "japanese", "tromp-taylor", "punigo"}) {
    Session session{"--size 7 --resign 0 --playouts 16 --evaluator network --rules " + rules};
    session.play_out(200);
    CHECK_MESSAGE(session.engine.game().ended_by_passes(), rules);
    CHECK_MESSAGE(session.engine.reckoning().count().holdings[Color::black].total() > Score{},
                  rules);
  }
}

TEST_CASE("a dead ladder is chased and not run, and one with a breaker is run") {
  for (const std::string_view options : {"--playouts 30", "--level 10"}) {
    CAPTURE(options);
    Session session{options};
    session("gogui-setup b P16 b Q17 b R16 b R15 w Q16 w D16 w Q4 w K17");
    session("gogui-play_sequence w Q15 b Q14 w P15 b O15 w P14 b P13 w O14 b N14 w O13");
    CHECK(session("genmove b") == "O12");
    CHECK(session("reg_genmove w") != "N13");
    CHECK(session("gogui-setup w D4;reg_genmove w") == "N13");
  }
}

TEST_CASE("the search's constants can be changed by an option") {
  const auto moves_tried = [](std::string_view changes) {
    const Analysis analysis =
        Session{fmt::format("--size 9 --evaluator playouts --search {}", changes)}.engine.analyse(
            {});
    return std::ranges::count_if(analysis.candidates,
                                 [](const Candidate& one) { return one.visits > 0; });
  };
  CHECK(moves_tried("exploration=0,first-play-reduction=10") == 1);
  CHECK(moves_tried("exploration=100") > 12);
}

}  // namespace
}  // namespace ponnuki
