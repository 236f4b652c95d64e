#include "coach/wording.hpp"
#include "records/reader.hpp"
#include "report/stored_review.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

Review review_of(const std::string& record, std::string_view options, ReviewTask task = {}) {
  Session session{options};
  return session.engine.review(session.engine.blank_review(sgf::read_collection(record).front()),
                               std::move(task));
}

// Black's corner needs B9.
constexpr auto kNeglectedCorner =
    "(;SZ[9]KM[0.5];AB[ab][bb][cb][db][da][eg][fg][gg][hg][ig][eh][ei]AW[ac][bc][cc][dc][ec][eb]["
    "ea][fc][gd][hd];B[hi];W[ba])";

constexpr std::string_view kProblem =
    "(;SZ[19]PL[B]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db]";

TEST_CASE("a blunder is found and explained, under the number that programs show") {
  const Review review = review_of(kNeglectedCorner, "--playouts 16 --threads 2");
  REQUIRE(review.moves.size() == 2);
  CHECK(review.moves[0].number == 1);
  CHECK(review.moves[0].depth == 2);
  CHECK(review.moves[0].critique.loss > kBadLoss);
  CHECK(is_sound(review));
  CHECK(review_of(kNeglectedCorner, "--playouts 16").moves == review.moves);
}

TEST_CASE("only the side and the moves that are asked for are judged") {
  CHECK_FALSE(
      review_of(kNeglectedCorner, "--playouts 2", {.only = Color::white}).moves[0].is_judged);
  const Review part = review_of(kNeglectedCorner, "--playouts 2", {.range = {2, 9}});
  CHECK((!part.moves[0].is_judged && part.moves[1].is_judged));
  CHECK(has(conditions_of(part), "Only moves 2 to 2 are reviewed."));
  CHECK_THROWS_WITH(review_of(kNeglectedCorner, "--playouts 2", {.range = {3, 9}}),
                    "the game has only 2 moves");
}

TEST_CASE("the pupil's rank is the user's, or else the record's") {
  const std::string record = "(;SZ[5]BR[3d*]WR[22k?];B[cc])";
  const Review review = review_of(record, "--playouts 2");
  CHECK(review.players[Color::black].rank == Rank::dan(3));
  CHECK(review.players[Color::white].rank == Rank::kyu(22));
  CHECK(review_of(record, "--playouts 2 --rank 9k").players[Color::black].rank == Rank::kyu(9));
}

TEST_CASE("a ladder that is run to its end is one lesson, which names it") {
  const Review review = review_of(
      "(;SZ[9]KM[0.5]AB[cg][gh][hg][bb]AW[cf][bg][ch][dh]PL[B];B[dg];W[eg];B[df];W[de];B[ef];W[ff];"
      "B[ee];W[ed];B[fe];W[ge];B[fd];W[fc])",
      "--playouts 16", {.only = Color::black});
  const std::vector<Lesson>& lessons = review.players[Color::black].lessons;
  REQUIRE(lessons.size() == 1);
  CHECK(has(comment_on(review, review.moves[lessons[0].move]), "ladder"));
}

TEST_CASE("in a problem only the group counts, and every move has its verdict") {
  const Review solved = review_of(fmt::format("{};B[ba])", kProblem), "");
  CHECK(comment_on(solved, solved.moves[0])
            .starts_with("Black's B19 is a good move: it kills the white group"));

  const Review failed = review_of(fmt::format("{};B[ca])", kProblem), "");
  CHECK(has(conditions_of(failed), "This is a problem"));
  CHECK(has(comment_on(failed, failed.moves[0]), "lets the white group"));
  const Exercise& exercise = failed.players[Color::black].lessons.at(0).exercise;
  CHECK(exercise.attempts.size() >= 3);
  for (const Attempt& attempt : exercise.attempts) {
    CHECK(attempt.is_right == (attempt.line.front().point == at("B19")));
  }
}

TEST_CASE("a finished game is counted, with its dead stones") {
  const Review review =
      review_of("(;SZ[5]KM[0.5]RE[B+4.5]AB[ca:ce]AW[da:de][ac];B[];W[])", "--playouts 2");
  CHECK(to_string(review.count.value().dead) == "A3");
  CHECK(result_of(review) == "Black won by 4.5 points. Black has 15 and White 10.5.");
}

TEST_CASE("hints and explanations give the reason after their released lines") {
  Session session;
  session(fmt::format("loadsgf {}/tests/games/two-eyes.sgf", PONNUKI_SOURCE_DIR));
  CHECK(
      session("ponnuki-explain_move b A1")
          .starts_with("Black A1 is legal, and the group will have 3 liberties. It fills the eye"));
  session.set_up("...OXXX/OOOOXXX/XXXXXXX/X.X.XXX/XXXXXXX/......./.......");
  CHECK(has(session("ponnuki-explain_move b D1"), "lets the white group at D7 live"));
  CHECK(has(session("play b B7;gomill-explain_last_move"), "It kills the white group"));
  const std::vector<std::string> hint = split_lines(session("boardsize 9;ponnuki-hint b"));
  REQUIRE(hint.size() == 3);
  CHECK(hint[2].starts_with("It gains Black about"));
}

TEST_CASE("a run from an atari is not said to save stones that a ladder takes") {
  Session session;
  session.set_up(
      "........./........./........./........./........./..O....../.OX....../..OO...../.........");
  const std::string words = session("ponnuki-explain_move b D3");
  CHECK(has(words, "ladder"));
  CHECK_FALSE(has(words, "saves"));
}

}  // namespace
}  // namespace ponnuki
