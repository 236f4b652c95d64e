#include "base/files.hpp"
#include "support/session.hpp"

namespace ponnuki::gtp {
namespace {

TEST_CASE("replies are framed as GTP 2 says") {
  Session session;
  CHECK(session.raw("protocol_version") == "= 2\n\n");
  CHECK(session.raw("\t 7\tna\x01me  # why\r") == "=7 Ponnuki\n\n");
  CHECK(session.raw("8 frobnicate") == "?8 unknown command\n\n");
  CHECK(session.raw("9") == "?9 unknown command\n\n");
  CHECK(session.raw("  # only a comment").empty());
  CHECK(session.raw("play b") == "? syntax error: expected play COLOR VERTEX\n\n");
  for (const char* command :
       {"showboard", "printsgf", "ponnuki-explain_score", "ponnuki-param", "help"}) {
    const std::string reply = session.raw(command);
    CHECK(reply.starts_with("= "));
    CHECK(reply.find("\n\n") == reply.size() - 2);
  }
}

TEST_CASE("damaged input gets an error and changes nothing") {
  Session session{"--size 9"};
  const std::string before = session("play b E5;printsgf");
  using namespace std::string_literals;
  for (const std::string& line : {"play b D\0"
                                  "4"s,
                                  "play b \xff\xfe"s,
                                  "\xc3\x28"s,
                                  "komi nan"s,
                                  "komi 1e999"s,
                                  "komi 7,5"s,
                                  "boardsize 99999999999999999999"s,
                                  "boardsize 9.5"s,
                                  "play b I4"s,
                                  "play b D99999999999"s,
                                  "gg-undo -1"s,
                                  "time_settings -1 0 0"s,
                                  "time_left b inf 0"s,
                                  "lz-analyze b -5"s,
                                  "lz-genmove_analyze b allow b Z1 1"s,
                                  "kata-set-rules {\"ko\":"s,
                                  "kata-set-rules {\"ko\":\"SIMPLE\",\"tax\":1}"s,
                                  "gogui-play_sequence b A1 w A1"s,
                                  "gogui-setup b A1 w Z9"s,
                                  "loadsgf /dev/zero"s}) {
    CHECK_MESSAGE(session.raw(line).starts_with("? "), quote(line));
  }
  CHECK(session("printsgf") == before);
}

TEST_CASE(
    "an error repeats input in any script, shows what cannot be seen, and cuts whole letters") {
  CHECK(quote("Müller") == "'Müller'");
  CHECK(quote("6.5\u00a0\x1b") == "'6.5?\?'");
  CHECK(quote(std::string(59, 'a') + "세돌") == "'" + std::string(59, 'a') + "세...'");
}

TEST_CASE("a line past the limit is refused at once, and the next one is read") {
  LineSplitter splitter;
  CHECK(splitter.feed("5 play " + std::string(kMaxLineBytes - 7, 'x')).empty());
  const std::vector<Line> refused = splitter.feed("x");
  REQUIRE(refused.size() == 1);
  CHECK(parse_line(refused[0])->id == "5");
  CHECK(has(parse_line(refused[0])->fault, "1 MB"));
  CHECK(splitter.feed(std::string(2 * kMaxLineBytes, 'x') + "\nname\nqu").at(0).text == "name");
  CHECK(splitter.finish()->text == "qu");
}

TEST_CASE("an interrupt is for the command just before it") {
  Inbox inbox;
  for (const char* text : {"genmove b", "genmove w", "# interrupt"}) inbox.push({text});
  inbox.pop();
  CHECK(inbox.signals().more_input.stop_requested());
  CHECK_FALSE(inbox.signals().interrupt.stop_requested());
  inbox.pop();
  CHECK(inbox.signals().interrupt.stop_requested());
  inbox.pop();
  CHECK_FALSE(inbox.signals().more_input.stop_requested());
}

TEST_CASE("the manual has every command") {
  const std::string manual = read_file(PONNUKI_SOURCE_DIR "/docs/commands.md");
  Session session{"--gogui-ruler"};
  for (const std::string& command : split(session("list_commands"))) {
    CHECK(session("known_command " + command) == "true");
    CHECK_MESSAGE(has(manual, '`' + command), command);
  }
}

}  // namespace
}  // namespace ponnuki::gtp
