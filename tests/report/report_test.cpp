#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "records/reader.hpp"
#include "report/annotation.hpp"
#include "report/page.hpp"
#include "report/page_nodes.hpp"
#include "report/problem_set.hpp"
#include "report/stored_review.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

constexpr auto kFailedProblem =
    "(;SZ[19]PB[Ann]PL[B]AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db];B[ca])";

ReviewedGame reviewed(const std::string& record) {
  Session session{"--playouts 4"};
  ReviewedGame game{sgf::read_collection(record).front()};
  game.review = session.engine.review(session.engine.blank_review(game.tree), {});
  return game;
}

TEST_CASE("a node without a move is not numbered, in the record or on the page") {
  ReviewedGame game = reviewed("(;SZ[5];C[No move];B[cc]C[First];C[Pause];W[]C[Second])");
  CHECK(page_nodes(game, {}).dump() ==
        R"([{"comments":["No move"]},{"comments":["First","Pause"],"move":"BC3","parent":0},)"
        R"({"comments":["Second"],"move":"Wpass","parent":1}])");
  annotate(game.tree, game.review.value());
  std::vector<bool> has_figures;
  for (const sgf::NodeId node : game.tree.main_line()) {
    has_figures.push_back(game.tree[node].has("SBKV"));
  }
  CHECK(has_figures == std::vector{false, false, true, false, true});
}

TEST_CASE("the page has the record's marks and variations, and none of an earlier review's") {
  ReviewedGame game =
      reviewed("(;SZ[5];B[aa]TR[aa:ab][zz]LB[cc:A\\:1](;W[cc])(;AE[aa]W[dd]C[Or this];B[ee]))");
  const nlohmann::json nodes = page_nodes(game, {});
  CHECK(nodes[1]["marks"].size() == 3);
  CHECK(nodes[1]["marks"][2].dump() == R"(["LB","C3","A:1"])");
  CHECK(nodes[3].dump() == R"({"comments":["Or this"],"move":"WD2","parent":1,"setup":["EA5"]})");
  CHECK(nodes[4]["parent"] == 3);
  annotate(game.tree, game.review.value());
  CHECK(page_nodes(game, {}) == nodes);
}

TEST_CASE("a review comes back whole from its record and from its page, and from nothing damaged") {
  ReviewedGame game = reviewed(kFailedProblem);
  const Review review = game.review.value();
  const Review blank = Session{}.engine.blank_review(game.tree);
  annotate(game.tree, review);
  const std::string data = review_in_record(sgf::read_collection(to_text(game.tree)).front());
  const Review again = restored(blank, data).value();
  CHECK(again.players == review.players);
  CHECK(again.moves[0].critique == review.moves[0].critique);

  const PageFrame frame = page_frame();
  CHECK(reviews_in_page(frame.opening + game_entry(game, {}) + frame.closing).begin()->second ==
        data);
  CHECK(reviews_in_page("<p>My club</p>").empty());

  for (const auto& [right, wrong] : {std::pair{"BB19", "BD19"},
                                     {"misses-kill", "other"},
                                     {"}", ""},
                                     {"\"exercise\"", "\"move\":7,\"exercise\""}}) {
    CHECK_MESSAGE(!restored(blank, boost::replace_all_copy(data, right, wrong)), wrong);
  }
  Review other_komi = blank;
  other_komi.game.set_komi(Score{1});
  CHECK_FALSE(restored(other_komi, data));
}

TEST_CASE("a lesson becomes a problem that begins with the right answer") {
  const sgf::Collection problems = sgf::read_collection(problems_of(reviewed(kFailedProblem), {}));
  REQUIRE(problems.size() == 1);
  const sgf::Tree& tree = problems[0];
  const sgf::Node& root = tree[sgf::kRoot];
  CHECK(is_our_problem(tree));
  CHECK(root.value("GN") == "Ann against White, move 1");
  CHECK(root.value("C") == "Black to play. You can kill a group.");
  CHECK(tree[root.children.front()].value("B") == "ba");
  CHECK(tree[tree.main_line().back()].value("C").ends_with("RIGHT"));
  CHECK(tree[root.children.back()].value("C").starts_with("Wrong"));
}

}  // namespace
}  // namespace ponnuki
