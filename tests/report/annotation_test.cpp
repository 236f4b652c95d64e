#include "report/annotation.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "records/reader.hpp"
#include "support/scripted_review.hpp"

namespace ponnuki {
namespace {

TEST_CASE("notes are added beside the user's, and can be taken out again") {
  sgf::Tree tree = sgf::read_collection("(;C[Mine];B[as]C[Also mine]IT[];B[ar])").front();
  const std::string before = to_text(tree);
  const Review review = with_lessons(scripted_review("A1 16 Q16, A2 3 D4"));
  annotate(tree, review);
  const std::string once = to_text(tree);
  CHECK(has(once, "C[Also mine\n\nPonnuki: Black's A1 loses about 16 points."));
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

constexpr std::string_view kTwoMistakes = "A1 16 Q16, A2 3 D4";

std::string annotated(const std::string& text) {
  sgf::Tree tree = sgf::read_collection(text).front();
  annotate(tree, with_lessons(scripted_review(kTwoMistakes)));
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
      {"\n- Move 1", "\nWhy?\n- Move 1", "C[Why?]"},
      {"C[Ponnuki: Black's A1", "C[Mine\nPonnuki: Black's A1", "C[Mine]"},
      {"Ponnuki: Black's A1 loses about 16", "Ponnuki: Black's A1 loses about 60", "about 60"},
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

}  // namespace
}  // namespace ponnuki
