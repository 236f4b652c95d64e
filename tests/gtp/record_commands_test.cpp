#include <filesystem>

#include "base/files.hpp"
#include "support/session.hpp"

namespace ponnuki::gtp {
namespace {

TEST_CASE("a file's name may hold a '#'") {
  const TemporaryFolder folder;
  const std::string round = folder.write("round", "mine");
  Session session{"--size 5 --playouts 2"};
  session("play b C3;play w B2");
  for (const std::string name : {" #2.sgf", "#3.SGF", " # 4.sgf"}) {
    CHECK(session(fmt::format("7 printsgf {}{}", round, name)) == "7");
    CHECK(has(read_file(round + name), ";B[cc]"));
    CHECK(Session{}(fmt::format("loadsgf {}{} 2;last_move", round, name)) == "black C3");
  }
  CHECK(session(fmt::format("printsgf \"{} #5\"", round)).empty());
  CHECK(std::filesystem::exists(round + " #5"));
  session(fmt::format("ponnuki-review {} #6.html", round));
  CHECK(std::filesystem::exists(round + " #6.html"));
  CHECK(has(session(fmt::format("printsgf {} #7", round)), "put the name in quotes"));
  CHECK(read_file(round) == "mine");
}

TEST_CASE("a comment may follow a file's name") {
  const TemporaryFolder folder;
  const std::string path = folder.write("game.sgf", "old");
  Session session{"--size 5"};
  CHECK(session("play b C3;play w B2;printsgf # as in other.sgf").starts_with("(;"));
  for (const std::string comment : {" # as in other.sgf", " #again"}) {
    CHECK(session(fmt::format("printsgf {}{}", path, comment)).empty());
    CHECK(Session{}(fmt::format("loadsgf {} 2{}", path, comment)) == "white");
  }
  CHECK(std::distance(std::filesystem::directory_iterator{folder.path("")}, {}) == 1);
}

TEST_CASE("a record is loaded up to the move on a point") {
  const TemporaryFolder folder;
  const std::string path = folder.write("game.sgf", "(;SZ[5];B[cc];W[aa];B[dd])");
  Session session;
  CHECK(session("loadsgf " + path + " d2;last_move") == "white A5");
  CHECK(session("loadsgf " + path + " E1;last_move") == "black D2");
  CHECK(has(session.log, "No move is played at E1"));
}

}  // namespace
}  // namespace ponnuki::gtp
