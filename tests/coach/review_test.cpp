#include <boost/algorithm/string/replace.hpp>

#include "coach/annotation.hpp"
#include "coach/lessons.hpp"
#include "coach/page.hpp"
#include "coach/wording.hpp"
#include "records/reader.hpp"
#include "support/scripted.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

// Black's mistakes, such as "A1 7 D4": the move, its loss, the better one, and any stone at stake.
Review scripted_review(std::string_view mistakes) {
  Review review{Game{BoardSize::square(19)}, {}};
  for (const std::string& mistake : split(mistakes, ",")) {
    const std::vector<std::string> words = split(mistake);
    const auto step = review.moves.size() + 1;
    review.moves.push_back({.move = {Color::black, at(words[0])},
                            .number = static_cast<int>(step),
                            .step = step,
                            .depth = static_cast<int>(step),
                            .loss = Score{*to_real(words[1])},
                            .better = {at(words[2])}});
    if (words.size() > 3) review.moves.back().stake = Stake{Color::black, {at(words[3])}};
  }
  choose_lessons(review);
  return review;
}

TEST_CASE("lessons are ranked by points, and a chance that is missed again is one lesson") {
  const Review review =
      scripted_review("A1 6 Q16, A2 9 D16, A3 9 D16, A4 10 D16, A5 1 K10, A6 3 Q4, A7 2 K4");
  CHECK(review.lessons[Color::black] == std::vector<std::size_t>{1, 0, 5});
  CHECK(comment_on(review.moves[3], review.game.size()) ==
        "Black's A4 loses about 10 points. The chance that was missed at move 2 is still there. "
        "D16 was better.");
  CHECK(scripted_review("A1 9 C3, A2 9 F6, A3 9 J9, A4 9 M12, A5 9 P15, A6 9 S18")
            .lessons[Color::black]
            .size() == 5);
  CHECK(scripted_review("A1 4 D16, C16 30 D17").lessons[Color::black] ==
        std::vector<std::size_t>{1});
}

TEST_CASE("after a lull, only the same point for the same stones is the same lesson") {
  std::string lull;
  for (int move = 0; move < 10; ++move) lull += "K10 0 K10, ";
  const auto lessons = [&](std::string_view last) {
    return scripted_review(fmt::format("A1 9 B3 A5, {}{}", lull, last))
        .lessons[Color::black]
        .size();
  };
  CHECK(lessons("A2 9 B3 A5") == 1);
  CHECK(lessons("A2 9 B3 E4") == 2);
  CHECK(lessons("A2 9 C2 A5") == 2);
}

TEST_CASE("the same stones earn praise only once") {
  Review review = scripted_review("B4 0 B4, B2 0 B2, Q3 0 Q3");
  for (MoveReview& move : review.moves) {
    move.is_good = true;
    move.remark = Remark{Remark::Kind::saves, {at(move.number < 3 ? "C3" : "Q4")}};
  }
  choose_lessons(review);
  CHECK(review.moves[0].is_good);
  CHECK_FALSE(review.moves[1].is_good);
  CHECK(review.moves[2].is_good);
}

TEST_CASE("fights that lie side by side are lessons of their own") {
  CHECK(scripted_review("A1 16 B3 A5, A2 39 C2 E4").lessons[Color::black] ==
        std::vector<std::size_t>{1, 0});
  CHECK(scripted_review("A1 16 B3 A5, A2 17 C2 A5").lessons[Color::black] ==
        std::vector<std::size_t>{0});
}

TEST_CASE("with no remark, a comment gives only the figures and the place") {
  Review review = scripted_review("A1 6 Q16, pass 3 K3");
  review.moves[0].place_of_loss = at("R17");
  CHECK(comment_on(review.moves[0], review.game.size())
            .ends_with("More was at stake in the upper right corner, where Q16 was the move."));
  CHECK(has(comment_on(review.moves[1], review.game.size()),
            "too early to pass: there were still points to be had on the lower side"));
}

TEST_CASE("stones that change hands between the two lines are named, as an estimate") {
  constexpr std::string_view kKept = "XX.XO/..XXO/OOOO./....X/.....";
  const Board board = diagram(kKept).board();
  const Ownership kept = drawn_evidence(kKept).ownership;
  const Ownership lost = drawn_evidence("xx.xO/..xxO/OOOO./....X/.....").ownership;
  const std::array moves{at("B4"), at("A1")};
  CHECK_FALSE(stones_lost(board, Color::black, {kept, kept, moves}));
  CHECK_FALSE(stones_lost(board, Color::black, {lost, kept, moves}));
  Review review = scripted_review("A1 4.8 B4");
  review.moves[0].stake = stones_lost(board, Color::black, {kept, lost, moves});
  CHECK(comment_on(review.moves[0], board.size()) ==
        "Black's A1 loses about 4 points. B4 was better: by Ponnuki's estimate, the 5 black stones "
        "at D5 can be kept after it, but not after A1.");
}

TEST_CASE("what changes hands far from both moves is not put down to them") {
  const Board board = diagram("XX......./XX......./.........").board();
  const Ownership kept = drawn_evidence("XX......./XX......./.........").ownership;
  const Ownership lost = drawn_evidence("xx......./xx......./.........").ownership;
  const Outcomes near{kept, lost, {at("C2"), at("J1")}};
  const Outcomes far{kept, lost, {at("J3"), kPass}};
  CHECK(stones_lost(board, Color::black, near));
  CHECK(place_of_loss(board.size(), Color::black, near));
  CHECK_FALSE(stones_lost(board, Color::black, far));
  CHECK_FALSE(place_of_loss(board.size(), Color::black, far));
}

TEST_CASE("notes are added beside the user's, and can be taken out again") {
  sgf::Tree tree = sgf::read_collection("(;C[Mine];B[as]C[Also mine]IT[];B[ar])").front();
  const std::string before = to_text(tree);
  const Review review = scripted_review("A1 6 Q16, A2 3 D4");
  annotate(tree, review);
  const std::string once = to_text(tree);
  CHECK(has(once, "C[Also mine\n\nPonnuki: Black's A1 loses about 6 points."));
  CHECK(has(once, "(;B[pd]"));
  CHECK(has(once, "TR[pd]"));
  CHECK(has(once, "DO[]"));
  CHECK_FALSE(has(once, "BM["));
  annotate(tree, review);
  CHECK(to_text(tree) == once);

  sgf::Tree edited = tree;
  edited[edited[sgf::kRoot].children.back()].set("N", "Worth a look");
  remove_annotations(edited);
  CHECK(has(to_text(edited), "(;B[pd]N[Worth a look])"));
  remove_annotations(tree);
  CHECK(to_text(tree) == before);
}

constexpr std::string_view kTwoMistakes = "A1 6 Q16, A2 3 D4";

std::string annotated(const std::string& text) {
  sgf::Tree tree = sgf::read_collection(text).front();
  annotate(tree, scripted_review(kTwoMistakes));
  return to_text(tree);
}

std::string without_review(const std::string& text) {
  sgf::Tree tree = sgf::read_collection(text).front();
  remove_annotations(tree);
  return to_text(tree);
}

TEST_CASE("what the user has written in or under our lines, and their marks, stay") {
  const std::string review = annotated("(;GM[1];B[as];B[ar])");
  constexpr std::string_view kEdits[][3]{
      {"Komi: 7.5.", "Komi: 7.5. Too much!", "C[Ponnuki: Rules: chinese. Komi: 7.5. Too much!]"},
      {"Komi: 7.5.", "Komi: 7.5.\nToo much!", "C[Too much!]"},
      {"\n- Move 2", "\nWhy?\n- Move 2", "C[Why?]"},
      {"C[Ponnuki: Black's A1", "C[Mine\nPonnuki: Black's A1", "C[Mine]"},
      {"Ponnuki: Black's A1 loses about 6", "Ponnuki: Black's A1 loses about 60", "about 60"},
      {"than A1.]", "than A1.\n\nPonnuki: is wrong]", "(;B[pd]C[Ponnuki: is wrong])"},
      {"TR[pd]", "TR[aa][pd]", "TR[aa]"},
      {"TR[pd]", "TR[pe]", "TR[pe]"},
      {"BM[1]", "BM[2]", "BM[2]"},
      {";B[pd]", ";B[pe]", "(;B[pe])"},
      {";B[pd]", ";B[pd]AR[aa:bb]", "(;B[pd]AR[aa:bb])"}};
  for (const auto& [before, after, left] : kEdits) {
    const std::string edited = boost::replace_first_copy(review, before, after);
    REQUIRE(edited != review);
    CHECK_MESSAGE(has(without_review(edited), left), after);
    CHECK_MESSAGE(without_review(annotated(annotated(edited))) == without_review(edited), after);
  }
  CHECK(has(annotated("(;GM[1];B[as]SBKV[12.5];B[ar])"), "SBKV[12.5]"));
}

TEST_CASE("our lines are known after an editor has saved them in its own way") {
  const std::string game = "(;GM[1]\n;B[as]\n;B[ar])\n";
  constexpr std::string_view kHabits[][2]{
      {"\n", "\r\n"}, {":", "\\:"}, {"about ", "about \\\n"}, {".\n", ".  \n"}};
  for (const auto& [ours, theirs] : kHabits) {
    CHECK(without_review(boost::replace_all_copy(annotated(game), ours, theirs)) == game);
  }
}

TEST_CASE("of a review without checksums, only lines in its very words go") {
  const std::string line = "Ponnuki: Black's A9 loses about 14 points. ";
  const std::string reason = "C6 was better, and gets more in the upper left corner.";
  const auto left_of = [](const std::string& comment) {
    return without_review("(;GM[1](;B[aa]SBKV[1.66]PKI[SBKV BM C TR]BM[1]C[" + comment +
                          "]TR[cd][cc])(;B[cd]PKI[line C]C[Ponnuki: Better for Black than A9.]"
                          ";W[eg]PKI[line]))");
  };
  CHECK(left_of(line + reason) == "(;GM[1]\n;B[aa]TR[cc])\n");
  CHECK(left_of(line + reason + "\nOr C7.") == "(;GM[1]\n;B[aa]C[Or C7.]TR[cc])\n");
  const std::string edited = line + "(It was a misclick.) " + reason + "\nMy teacher likes C7 too.";
  CHECK(left_of(edited) == "(;GM[1]\n;B[aa]C[" + edited + "]TR[cc])\n");
}

TEST_CASE("our comments stand where KaTrain shows them") {
  constexpr std::string_view kTheirs = "\nScore: B+1\u3164\u200B";
  for (const std::string_view note : {"", "My note\n\u3164\u3164"}) {
    const std::string game = fmt::format("(;GM[1]\n;B[as]C[{}{}]\n;B[ar])\n", note, kTheirs);
    const std::string review = annotated(game);
    CHECK(has(review, fmt::format("Q16 was better.\u3164\u3164{}]", kTheirs)));
    CHECK(without_review(review) == game);
  }
}

TEST_CASE("a node without a move is not numbered, in the record or on the page") {
  ReviewedGame game{
      sgf::read_collection("(;SZ[5];C[No move];B[cc]C[First];;W[]C[Second])").front()};
  game.review = Session{"--playouts 4"}.engine.review(game.tree, {});
  const std::string page = page_entry(game, "", {});
  for (const std::string_view part :
       {R"("comment":"First")", R"("comment":"Second")", R"("number":2,"point":"pass")"}) {
    CHECK_MESSAGE(has(page, part), part);
  }
  annotate(game.tree, *game.review);
  std::vector<bool> has_figures;
  for (const sgf::NodeId node : game.tree.main_line()) {
    has_figures.push_back(game.tree[node].has("SBKV"));
  }
  CHECK(has_figures == std::vector{false, false, true, false, true});
}

TEST_CASE("a blunder is found and explained, under the number that programs show") {
  const sgf::Tree tree = sgf::read_collection(
                             "(;SZ[9]KM[0.5];AB[ab][bb][cb][db][da][eg][fg][gg][hg][ig][eh][ei]AW["
                             "ac][bc][cc][dc][ec][eb][ea][fc][gd][hd];B[hi];W[ba])")
                             .front();
  Session session{"--playouts 40 --threads 2"};
  const Review review = session.engine.review(tree, {});
  REQUIRE(review.moves.size() == 2);
  CHECK(review.moves[0].number == 1);
  CHECK(review.moves[0].depth == 2);
  CHECK(review.moves[0].loss > kBadLoss);
  Game game = review.game;
  game.undo();
  game.undo();
  CHECK(game.is_legal({Color::black, review.moves[0].better.front()}));
  CHECK_FALSE(session.engine.review(tree, {.only = Color::white}).moves[0].is_mistake());
}

}  // namespace
}  // namespace ponnuki
