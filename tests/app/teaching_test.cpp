// Reviews of folders, of a pupil, and with another analyser.

#include "app/work_folder.hpp"

namespace ponnuki {
namespace {

// Whoever takes the centre wins the whole board.
constexpr std::string_view kBlunder = "(;SZ[5];B[aa];W[cc])";

class Club : public WorkFolder {
 public:
  Club() {
    std::filesystem::create_directories(path("club/May"));
    write("club/game10.sgf", "(;SZ[5]PB[Bo]PW[ann ]DT[2026-10-01];B[cc];W[aa])");
    write("club/May/game2.SGF", "(;SZ[5]PB[Ann]PW[Bo]DT[2026-5-1];B[ae];W[cc])");
    write("club/others.sgf", "(;SZ[5]PB[Annette]PW[Bo];B[bb])");
    write("club/notes.txt", "no record");
  }
};

int times(std::string_view text, std::string_view part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos;
       at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST_CASE("a folder's records are reviewed, and never their reviews") {
  const Club club;
  CHECK(club.run("--review club --problems club/problems.sgf").status == 0);
  CHECK(has(club.read("club/May/game2-review.sgf"), "SBKV"));
  CHECK(has(club.read("club/problems.sgf"), "RIGHT"));
  const Outcome again = club.run("--review club --output out");
  CHECK(times(again.output, "The review is in") == 3);
  CHECK(has(again.output, "Estimated rank of Bo in 3 games"));
  std::filesystem::create_directory(club.path("empty"));
  CHECK(has(club.run("--review empty").output, "empty: the folder has no .sgf files"));
}

TEST_CASE("problems do not take the place of the review that they come from") {
  const WorkFolder folder;
  folder.write("game.sgf", kBlunder);
  CHECK(has(folder.run("--review game.sgf --problems game-review.sgf").output,
            "The problems are in game-review-2.sgf"));
  CHECK(has(folder.read("game-review.sgf"), "SBKV"));
}

TEST_CASE("several records make one page, which names what was skipped") {
  const Club club;
  club.write("club/bad.sgf", "hello");
  CHECK(club.run("--review club game.sgf --output all.html").status == 1);
  CHECK(times(club.read("all.html"), R"("columns":5)") == 4);
  CHECK(has(club.read("all.html"), R"("skipped":"bad.sgf")"));
}

TEST_CASE("a pupil's games are searched once, whether the page or a record has their review") {
  const Club club;
  constexpr std::string_view kCommand = "--review club --pupil Ann --output ann.html";
  club.run("--review club/game10.sgf");
  const Outcome first = club.run(kCommand);
  CHECK(first.status == 0);
  CHECK(times(first.output, "reviewed before") == 1);
  CHECK(has(first.output, "others.sgf: skipped: neither player is named 'Ann'"));
  const std::string page = club.read("ann.html");
  CHECK(has(page, R"("name":"game2.SGF")"));
  CHECK(times(page, R"("tally")") == 2);
  CHECK(has(page, R"("pupil":"Ann")"));

  CHECK(times(club.run(kCommand).output, "reviewed before") == 2);
  CHECK(club.read("ann.html").size() == page.size());
  CHECK(club.names() == "ann.html club game.sgf");

  CHECK(times(club.run(fmt::format("{} --komi 3", kCommand)).output, "reviewed before") == 0);
  CHECK(club.read("ann-old.html").size() == page.size());
}

TEST_CASE("options of a review that cannot work are refused before it begins") {
  const Club club;
  for (const auto& [arguments, cause] :
       {std::pair{"club --pupil Ann", "--output pupil.html"},
        {"club --pupil Cy --output cy.html", "no game has a player named 'Cy'"},
        {"club --pupil 세돌 --output cy.html", "no game has a player named '세돌'"},
        {"game.sgf --moves 9-3", "a range such as 50-120"},
        {"game.sgf --moves 9-", "only 4 moves"},
        {"game.sgf --problems game.sgf", "does not replace"},
        {"game.sgf --problems club/others.sgf", "is a game record"},
        {"game.sgf --problems a.sgf --output ./a.sgf", "a file each"}}) {
    const Outcome outcome = club.run(fmt::format("--review {}", arguments));
    CHECK(outcome.status != 0);
    CHECK_MESSAGE(has(outcome.output, cause), outcome.output);
  }
  CHECK(club.names() == "club game.sgf");
}

TEST_CASE("another engine can give the figures") {
  const WorkFolder folder;
  folder.write("game.sgf", kBlunder);
  const Outcome outcome = folder.run(fmt::format(
      R"(--review game.sgf --analyser "tee asked | '{}' --threads 1")", PONNUKI_ENGINE));
  CHECK(outcome.status == 0);
  CHECK(has(outcome.output, "Black's A5 loses"));
  CHECK(has(folder.read("asked"), "kata-analyze white"));

  folder.write("suicide.sgf", "(;SZ[5];B[ab];W[cc];B[ba];W[aa];B[dd])");
  CHECK(
      folder
          .run(fmt::format(R"(--review suicide.sgf --analyser "'{}' --threads 1")", PONNUKI_ENGINE))
          .status == 0);
}

TEST_CASE("an analyser that dies or talks nonsense is reported, and what was finished is kept") {
  const WorkFolder folder;
  const Outcome cut = folder.run(
      fmt::format(R"(--review game.sgf --analyser "sed -u '/^play W E1/Q' | '{}' --threads 1")",
                  PONNUKI_ENGINE));
  CHECK(cut.status == 1);
  CHECK(has(cut.output, "the analyser failed: it exited"));
  CHECK(times(folder.read("game-review.sgf"), "SBKV[") == 3);
  CHECK(has(folder.read("game-review.sgf"), "this review is unfinished"));

  folder.write("babbler", "while read -r line; do printf '= 42\\n\\n'; done");
  const Outcome babble = folder.run("--review game.sgf --analyser 'sh babbler'");
  CHECK(babble.status == 1);
  CHECK(has(babble.output, "makes no sense"));
  CHECK(folder.names() == "babbler game-review.sgf game.sgf");
}

}  // namespace
}  // namespace ponnuki
