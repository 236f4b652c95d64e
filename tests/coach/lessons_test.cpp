#include "coach/progress.hpp"
#include "coach/wording.hpp"
#include "support/scripted_review.hpp"

namespace ponnuki {
namespace {

// Their moves' numbers.
std::string lessons_in(const Review& scripted, Color color = Color::black) {
  return join(with_lessons(scripted).players[color].lessons, " ",
              [](const Lesson& lesson) { return std::to_string(lesson.move + 1); });
}

std::string lessons_in(std::string_view mistakes) { return lessons_in(scripted_review(mistakes)); }

TEST_CASE(
    "mistakes about the same stones are one episode, told at its first unless a later is much "
    "worse") {
  CHECK(lessons_in("A1 9 B3 A5, A2 10 C2 A5, A3 9 B3 A5") == "1");
  CHECK(lessons_in("A1 4 B3 A5, A2 11 C2 A5") == "2");
  CHECK(lessons_in("A1 6 B3 A5, A2 9 F3 E4") == "2 1");

  const Review review = with_lessons(scripted_review("A1 9 B3 A5, A2 10 C2 A5, A3 9 B3 A5"));
  CHECK(comment_on(review, review.moves[0])
            .ends_with("Black also goes wrong in this fight between moves 2 and 3."));
  CHECK(comment_on(review, review.moves[1]) ==
        "Black's A2 loses about 10 points. White can now capture the black stone at A5. C2 would "
        "have saved it (read out). See move 1.");
  CHECK(has(tally_of(review, Color::black), "made 1 big mistake ("));
  CHECK(has(tally_of(review, Color::black), "counts once), at move 1. "));
}

TEST_CASE("an episode that is about no stones names the point that is missed") {
  const Review review = with_lessons(scripted_review("A1 9 Q3, A2 9 Q3"));
  CHECK(comment_on(review, review.moves[0]).ends_with("also goes wrong around Q3 at move 2."));
}

TEST_CASE("an episode is a big mistake if any of its moves is") {
  const Review review = scripted_review("A1 4.5 B3 A5, A2 5.5 C2 A5");
  CHECK(has(tally_of(with_lessons(review), Color::black), "made 1 big mistake ("));
}

TEST_CASE("no two lessons are about the same stones, however far apart and whoever's they are") {
  std::string lull;
  for (int move = 0; move < 30; ++move) lull += "K10 0 K10, ";
  CHECK(lessons_in(fmt::format("A1 9 B3 A5, {}A2 8 C2 A5", lull)) == "1");
  Review both = scripted_review("A1 9 B3 A5, A2 8 C2 A5, A3 6 Q3 Q4");
  both.moves[1].move.color = both.moves[2].move.color = Color::white;
  CHECK(lessons_in(both) == "1");
  CHECK(lessons_in(both, Color::white) == "3");
}

TEST_CASE("a move and its answer beside it make one lesson, whatever else each overlooks") {
  Review review = scripted_review("A1 9 B3 A5, A2 8 Q3 Q4");
  review.moves[1].move.color = Color::white;
  CHECK(lessons_in(review, Color::white).empty());
  review.moves[1].move.point = at("K10");
  CHECK(lessons_in(review, Color::white) == "2");
}

TEST_CASE("a lesson on neighbouring stones is dropped, unless it is its side's only one") {
  Review review = scripted_review(
      "A1 9 B3 A5, K10 0 K10, K11 0 K11, K12 0 K12, K13 0 K13, K14 8 C7 A6, K15 0 K15");
  CHECK(lessons_in(review) == "1");
  review.moves[5].move.color = Color::white;
  CHECK(lessons_in(review, Color::white) == "6");
}

TEST_CASE("a small move is a side's only lesson if the sizes are far apart") {
  for (const auto& [played_size, lessons] : {std::pair{Score{2}, "1"}, {Score{9}, ""}}) {
    Review review = scripted_review("A1 6 Q3");
    Finding& found = review.moves[0].critique.findings[0];
    found.kind = Finding::Kind::small_move;
    found.played_size = played_size;
    found.better_size = played_size + Score{6};
    CHECK(lessons_in(review) == lessons);
  }
}

TEST_CASE(
    "lessons are the mistakes with a reason that a longer look bears out, the costliest first") {
  CHECK(lessons_in("A1 5 C3 C4, A2 20 F6, A3 9 J9 J10") == "3 1");
  CHECK(lessons_in("A1 5 C3, A2 20 F6") == "2");
  CHECK(lessons_in("A1 3 C3 C4, A2 3 F6 F7, A3 3 J9 J10, A4 3 M12 M13") == "1 2 3");
  Review doubted = scripted_review("A1 5 C3 C4, A3 9 J9 J10");
  doubted.moves[1].is_confirmed = false;
  CHECK(lessons_in(doubted) == "1");
}

TEST_CASE("of too many lessons, one that a stronger player would get wrong too is left out") {
  Review review = scripted_review(
      "A1 9 C3 C4, A2 8 F6 F7, A3 7 J9 J10, A4 7 M12 M13, A5 7 P15 P16, A6 6 S18 S17");
  CHECK(lessons_in(review) == "1 2 3 4 5");
  review.moves[0].avoidability = 0.1;
  CHECK(lessons_in(review) == "2 3 4 5 6");
}

TEST_CASE("the same stones earn praise only once") {
  Review review = scripted_review("B4 0 B4, B2 0 B2, Q3 0 Q3");
  for (MoveReview& move : review.moves) {
    move.achievement = Finding{.stones = {at(move.number < 3 ? "C3" : "Q4")}};
  }
  keep_best_praise(review.moves);
  CHECK(review.moves[0].achievement);
  CHECK_FALSE(review.moves[1].achievement);
  CHECK(review.moves[2].achievement);
}

TEST_CASE("a dan player is given the alternatives, and a kyu player one answer") {
  Review review = with_lessons(scripted_review("A1 9 C3 C4"));
  PlayerReview& black = review.players[Color::black];
  for (const auto& [move, is_right] : {std::pair{"C3", true}, {"D3", true}, {"E3", false}}) {
    black.lessons[0].exercise.attempts.push_back({{{Color::black, at(move)}}, {}, is_right});
  }
  CHECK_FALSE(has(comment_on(review, review.moves[0]), "D3"));
  black.rank = Rank::dan(2);
  CHECK(comment_on(review, review.moves[0]).ends_with(" About as good: D3."));
}

TEST_CASE("a summary with lessons says what their marks of certainty mean") {
  CHECK(has(summary_of(with_lessons(scripted_review("A1 9 C3 C4"))).back(), "every likely one"));
  CHECK_FALSE(has(summary_of(with_lessons(scripted_review("A1 0 A1"))).back(), "every likely one"));
}

TEST_CASE("the result is told in words, by the record and by our count") {
  Review review = scripted_review("A1 0 A1");
  for (const auto& [result, words] : {std::pair{"B+R", "Black won by resignation."},
                                      {"w+Time", "White won on time."},
                                      {"B+", "Black won."},
                                      {"W+1", "White won by 1 point."},
                                      {"0", "The game was a draw."},
                                      {"?", ""}}) {
    review.result = result;
    CHECK(result_of(review) == words);
  }
  review.count = FinalCount{{}, {}, {{Score{44}, Score{43.5}}}};
  review.result = "B+0.5";
  CHECK(result_of(review) == "Black won by 0.5 points. Black has 44 and White 43.5.");
  review.result = "W+2.5";
  CHECK(result_of(review) ==
        "By the record: White won by 2.5 points. By Ponnuki's count Black has 44 and White 43.5, "
        "so Black won by 0.5 points.");
}

TEST_CASE("a pupil's habits count each episode once, and a blunder does not drown the losses") {
  Progress progress;
  progress.add(1, with_lessons(scripted_review("A1 9 B3 A5, A2 9 C2 A5, A3 0 A3")), Color::black);
  progress.add(2, with_lessons(scripted_review("A1 60 B3 A5")), Color::black);
  const auto habits = progress.habits();
  REQUIRE(habits.size() == 1);
  REQUIRE(habits[0].examples.size() == 2);
  CHECK(habits[0].examples[0].game == 2);
  CHECK(progress.losses().all.per_move() == Score{(9 + 9 + 15) / 4.0});
}

}  // namespace
}  // namespace ponnuki
