#include "settings/options.hpp"
#include "support/shell.hpp"

namespace ponnuki {
namespace {

// What bash offers for the word after these.
std::vector<std::string> completions(std::string_view program, std::string_view before,
                                     std::string_view word) {
  return split(
      shell(fmt::format(
                R"(bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _ponnuki "$1"; )"
                R"(echo "${{COMPREPLY[@]}}"' '{}/packaging/completion.bash' '{}' {} '{}')",
                PONNUKI_SOURCE_DIR, program, before, word))
          .output);
}

TEST_CASE("bash completes every option and every choice of the table") {
  const std::vector<std::string> flags = completions(PONNUKI_ENGINE, "", "--");
  for (const Option& option : options()) {
    if (option.section == Section::unlisted) continue;
    const std::string flag = "--" + std::string{option.name};
    CHECK_MESSAGE(std::ranges::count(flags, flag) == 1, flag);
    std::vector<std::string> choices = option.choices;
    std::erase(choices, kDefaultValue);
    if (!choices.empty()) CHECK_MESSAGE(completions(PONNUKI_ENGINE, flag, "") == choices, flag);
  }
}

TEST_CASE("bash completes the lab's tools and their options") {
  CHECK(completions(PONNUKI_LAB, "", "mat") == split("match"));
  CHECK(completions(PONNUKI_LAB, "match", "--o") == split("--opening-moves --output"));
}

}  // namespace
}  // namespace ponnuki
