#include <cstdlib>
#include <filesystem>

#include "base/files.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a rank is read however it is written, and replaces a level") {
  Session session{"--level 2"};
  for (const char* rank : {"12k", "12 kyu", "12K"}) {
    CHECK(session(fmt::format("ponnuki-rank 1d;ponnuki-rank {};ponnuki-rank", rank)) == "12k");
  }
  CHECK(session("ponnuki-param rank 2 dan;ponnuki-param rank") == "2d");
  for (const char* bad : {"26k", "4d", "12", "0k", "1p"}) {
    CHECK(
        session(fmt::format("ponnuki-rank {}", bad)).starts_with("? rank must be from 25k to 3d"));
  }
  CHECK(session("ponnuki-rank") == "2d");
  CHECK(session("ponnuki-level 5;ponnuki-rank") == to_string(rank_of_level(5)));
  CHECK(session("ponnuki-rank full;ponnuki-level") == "full");
}

TEST_CASE("a level plays the very moves of its rank") {
  const auto game_of = [](const std::string& options) {
    Session session{"--size 9 " + options};
    session.play_out(20);
    return session("printsgf");
  };
  CHECK(game_of("--level 5") == game_of("--rank " + to_string(rank_of_level(5))));
}

TEST_CASE("a rank is estimated from enough moves, and a stronger player's is higher") {
  const auto estimate = [](const std::string& rank) {
    RankEvidence evidence;
    for (int seed = 0; seed < 3; ++seed) {
      Session session{fmt::format("--size 13 --resign 0 --rank {} --seed {}", rank, seed)};
      session.play_out(10);
      CHECK(session("ponnuki-estimate_rank b").starts_with("unknown"));
      session.play_out(60);
      const std::vector<std::string> words = split(session("ponnuki-estimate_rank w"), " ()");
      REQUIRE(words.size() == 4);
      CHECK(to_rank(words[1]).value() <= to_rank(words[0]).value());
      CHECK(to_rank(words[0]).value() <= to_rank(words[3]).value());
      evidence += session.engine.rank_evidence(Color::white);
    }
    return evidence.estimate()->rank();
  };
  CHECK(estimate("1d") - estimate("22k") > 10);
}

#ifndef _WIN32

struct StateFolder {
  StateFolder() { setenv("XDG_STATE_HOME", folder.path("").c_str(), 1); }

  bool is_empty() const { return std::filesystem::is_empty(folder.path("")); }

  TemporaryFolder folder;
};

// The person has Black, and passes 20 times.
void play_feebly(Session& session) {
  for (int turn = 0; turn < 20 && !session.engine.game().is_over(); ++turn) {
    session("play b pass;genmove w");
  }
}

TEST_CASE_FIXTURE(StateFolder, "an automatic rank follows each person from run to run") {
  std::string lowered;
  {
    Session session{"--size 6 --rank auto --profile Ann"};
    CHECK(session("ponnuki-rank") == "15k");
    play_feebly(session);
    lowered = session("ponnuki-rank");
    CHECK(to_rank(lowered).value() < Rank::kyu(15));
    CHECK(session("clear_board;ponnuki-rank") == lowered);
  }
  CHECK(Session{"--rank auto --profile ann"}("ponnuki-rank") == lowered);
  CHECK(Session{"--rank auto"}("ponnuki-rank") == "15k");
  CHECK(Session{}("ponnuki-param profile ../x").starts_with("? profile must"));
}

TEST_CASE_FIXTURE(StateFolder, "a game counts once, as it was played, whatever comes after it") {
  int person = 0;
  const auto saved = [&](std::string_view afterwards) {
    Session session{fmt::format("--size 6 --rank auto --profile {}", ++person)};
    play_feebly(session);
    session(afterwards);
    return read_file(folder.path(fmt::format("ponnuki/{}.profile", person)));
  };
  const std::string plain = saved("clear_board");
  CHECK(saved("komi -50;kgs-rules punigo;clear_board") == plain);
  CHECK(saved("ponnuki-rank 3k") == plain);
  CHECK(saved("ponnuki-rank;genmove w;genmove w;genmove w;genmove w;genmove w;genmove w;genmove "
              "w;play b resign;clear_board") == plain);
}

TEST_CASE_FIXTURE(StateFolder, "a game counts if a person resigns it, or leaves it far behind") {
  CHECK(Session{"--size 6 --rank auto"}("play b C3;genmove w;play b resign;ponnuki-rank") != "15k");
  Session session{"--size 6 --rank auto --profile bo"};
  const Game& game = session.engine.game();
  while (game.board().stone_count() < 10) {
    const Point corner = game.legal_points(Color::black).front();
    session(fmt::format("play b {};genmove w", to_string(corner)));
  }
  REQUIRE_FALSE(game.is_over());
  CHECK(session("clear_board;ponnuki-rank") != "15k");
}

TEST_CASE_FIXTURE(StateFolder,
                  "nothing is written without auto, or for a game that is no person's") {
  Session fixed{"--size 6 --rank 15k --profile ann"};
  play_feebly(fixed);
  fixed("ponnuki-rank;clear_board");
  Session automatic{"--size 6 --rank auto"};
  automatic.play_out(200);
  automatic("clear_board;play b C3;genmove w;clear_board");
  automatic(
      fmt::format("loadsgf {}/docs/sample-game.sgf;genmove b;clear_board", PONNUKI_SOURCE_DIR));
  CHECK(is_empty());
}

#endif

}  // namespace
}  // namespace ponnuki
