#include "engine/output_file.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "engine/review_file.hpp"
#include "records/reader.hpp"
#include "support/session.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a file is replaced only by what contains it") {
  constexpr std::string_view kNew = "Notes\n(;SZ[9]PB[Ann](;B[aa]C[Hm];W[bb])(;B[cc]))(;SZ[5])\n";
  for (const auto& [old, is_kept] : std::initializer_list<std::pair<std::string_view, bool>>{
           {"", false},
           {"(;SZ[9];B[aa])", false},
           {"Notes\r\n(;PB[Ann]SZ[9]\r\n(;B[cc])(;B[aa]C[Hm]))\r\n(;SZ[5])", false},
           {"(;SZ[9];B[aa];W[bb];B[dd])", true},
           {"(;SZ[9];B[aa]C[My comment])", true},
           {"(;SZ[9]RE[B+R];B[aa])", true},
           {"(;SZ[9](;B[aa])(;B[dd]))", true},
           {"(;SZ[9])(;SZ[7])", true},
           {"(;SZ[9];B[aa]) My notes", true},
           {"(;SZ[9];B[aa]C[cut off", true},
           {"A shopping list", true}}) {
    CAPTURE(old);
    const TemporaryFolder folder;
    OutputFile{folder.write("a.sgf", old), {}}.write(std::string{kNew});
    CHECK(read_file(folder.path("a.sgf")) == kNew);
    CHECK(fs::exists(folder.path("a-old.sgf")) == is_kept);
    if (is_kept) CHECK(read_file(folder.path("a-old.sgf")) == old);
  }
}

TEST_CASE("a draft is replaced, but not what somebody else has made of it") {
  const TemporaryFolder folder;
  OutputFile file{folder.path("a.txt"), {}};
  file.write("one");
  file.write("[two]");
  file.extend(" three", "]");
  CHECK(read_file(file.path()) == "[two three]");
  CHECK_FALSE(fs::exists(folder.path("a-old.txt")));
  folder.write("a.txt", "mine");
  file.extend(" four", "]");
  CHECK(read_file(file.path()) == "[two three four]");
  CHECK(read_file(folder.path("a-old.txt")) == "mine");
}

TEST_CASE("a link is written through, and what is no file is refused") {
  const TemporaryFolder folder;
  fs::create_symlink(folder.write("real.sgf", "mine"), folder.path("link.sgf"));
  OutputFile{folder.path("link.sgf"), {}}.write("new");
  CHECK(fs::is_symlink(folder.path("link.sgf")));
  CHECK(read_file(folder.path("real.sgf")) == "new");
  CHECK(read_file(folder.path("real-old.sgf")) == "mine");
  fs::create_directory(folder.path("folder"));
  OutputFile onto_folder{folder.path("folder"), {}};
  CHECK_THROWS_WITH(onto_folder.write("new"), doctest::Contains("not a regular file"));
}

TEST_CASE("a proposed name is taken only when it is written") {
  const TemporaryFolder folder;
  OutputFile one{folder.path("a.sgf"), {}, OutputFile::Naming::proposed};
  OutputFile other = one;
  one.write("same");
  other.write("same");
  CHECK(one.path() == folder.path("a.sgf"));
  CHECK(other.path() == folder.path("a-2.sgf"));
}

TEST_CASE("the reviews of a collection are whole after each game, and are not written again") {
  const sgf::Collection games = sgf::read_collection("(;SZ[5];B[cc])(;SZ[5];B[bb])(;SZ[5];B[dd])");
  Session session{"--playouts 2"};
  const TemporaryFolder folder;
  for (const std::string name : {"all.sgf", "all.html"}) {
    ReviewFile file{folder.path(name), OutputFile::Naming::given, games, {}};
    for (std::size_t done = 1; const sgf::Tree& game : games) {
      file.add({game, session.engine.review(session.engine.blank_review(game), {})});
      // A second name follows the file only as long as it is added to, and not replaced.
      if (done == 1) fs::create_hard_link(file.path(), file.path().string() + ".same");
      const std::string text = read_file(file.path().string() + ".same");
      if (name == "all.sgf") {
        CHECK(sgf::read_collection(text).size() == done++);
      } else {
        const std::size_t data = text.find("[{", text.find("id=\"entries\""));
        CHECK(
            nlohmann::json::parse(text.substr(data, text.find("</script>", data) - data)).size() ==
            done++);
        CHECK(text.ends_with("</html>\n"));
      }
    }
  }
}

}  // namespace
}  // namespace ponnuki
