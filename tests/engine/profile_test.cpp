#include "engine/profile.hpp"

#include "base/files.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

struct ProfileFixture {
  TemporaryFolder folder;
  std::filesystem::path path = folder.path("state/ann.profile");
  std::string warnings;
  Profile profile{path, Log{[this](LogLevel, const std::string& text) { warnings += text; }}};
};

TEST_CASE_FIXTURE(ProfileFixture, "two engines add to one profile, and reading writes nothing") {
  Profile other{path, {}};
  CHECK(profile.games().empty());
  CHECK_FALSE(std::filesystem::exists(path.parent_path()));
  profile.add({15, 1, {{12.5, 4}}});
  other.add({17, 0});
  profile.add({16, 0.5});
  CHECK(read_file(path) ==
        "# ponnuki profile, format 1\n15.00 12.50 4.00 won\n17.00 lost\n16.00 drew\n");
  const std::vector<RatedGame> games = other.games();
  REQUIRE(games.size() == 3);
  CHECK(games[0].play->mean == 12.5);
  CHECK(games[2].outcome == 0.5);
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(ProfileFixture, "a crash at any byte costs a profile only its own game") {
  profile.add({15, 1});
  const std::size_t first = read_file(path).size();
  profile.add({17, 0, {{12.5, 4}}});
  const std::string whole = read_file(path);
  for (std::size_t kept = 0; kept + 1 < whole.size(); ++kept) {
    write_file(path, whole.substr(0, kept));
    profile.add({3, 1});
    const std::vector<RatedGame> games = Profile{path, {}}.games();
    REQUIRE(games.size() == (kept + 1 < first ? 1 : 2));
    CHECK(games.back().opponent == 3);
  }
}

TEST_CASE_FIXTURE(ProfileFixture, "a profile that an editor has saved reads the same") {
  profile.add({15, 1});
  write_file(path, std::string{kByteOrderMark} + "# ponnuki profile, format 1\r\n\r\n15  Won \r\n");
  CHECK(profile.games().size() == 1);
  CHECK(warnings.empty());
}

TEST_CASE_FIXTURE(ProfileFixture, "a later release's profile is left alone, and play goes on") {
  profile.add({15, 1});
  write_file(path, "# ponnuki profile, format 2\n");
  profile.add({17, 0});
  CHECK(read_file(path) == "# ponnuki profile, format 2\n");
  CHECK(has(warnings, "later release"));
  CHECK(profile.games().size() == 1);
}

}  // namespace
}  // namespace ponnuki
