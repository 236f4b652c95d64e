#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "lab/corpus.hpp"
#include "lab/progress.hpp"
#include "lab/regress/regression_file.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

namespace fs = std::filesystem;

// The engine runs in each file's folder, where a relative path would no longer lead to it.
std::string with_absolute_program(const std::string& command) {
  const std::string program = command.substr(0, command.find(' '));
  if (program.find('/') == std::string::npos || !fs::is_regular_file(program)) return command;
  return remote::shell_word(fs::absolute(program).string()) + command.substr(program.size());
}

// The ponnuki that lies beside this program, or else the one on the PATH.
std::string own_engine_command() {
  std::error_code error;
  const fs::path beside = fs::read_symlink("/proc/self/exe", error).parent_path() / "ponnuki";
  return !error && fs::exists(beside) ? remote::shell_word(beside.string()) : "ponnuki";
}

// "@FILE" stands for the paths that the file lists.
std::vector<fs::path> test_files(const std::vector<std::string>& operands) {
  if (operands.empty()) throw InputError{"name a .tst file or a folder of them"};
  std::vector<std::string> paths;
  for (const std::string& operand : operands) {
    if (!operand.starts_with('@')) {
      paths.push_back(operand);
      continue;
    }
    for (const std::string& line :
         split_lines(decode_text(read_file(to_path(operand.substr(1)))))) {
      if (!trim(line).empty() && !trim(line).starts_with('#')) paths.emplace_back(trim(line));
    }
  }
  return find_files(paths, {".tst"});
}

// The first word that is not the test's number.
std::string command_name(std::string_view command) {
  const std::vector<std::string> words = split(command);
  const auto name =
      std::ranges::find_if(words, [](const std::string& word) { return !to_integer(word); });
  return name == words.end() ? "" : *name;
}

class Runner {
 public:
  explicit Runner(const Arguments& arguments)
      : command_{arguments.has("engine") ? with_absolute_program(arguments.text("engine"))
                                         : own_engine_command()},
        timeout_{arguments.real("timeout", 0.01, 1e6)},
        verbose_{arguments.has("verbose")},
        lists_all_{arguments.has("all")},
        is_strict_{arguments.has("strict")} {}

  void run_file(const fs::path& file) {
    const std::string path = file.string();
    int line = 0;
    try {
      const std::vector<ScriptStep> steps = parse_regression_file(read_file(file));
      remote::Engine engine{{command_, file.parent_path(), verbose_}, timeout_};
      for (const ScriptStep& step : steps) {
        line = step.line;
        if (step.expectation) show_progress(fmt::format("{}:{}  {}", path, line, totals()));
        judge(path, step, engine.send(step.command));
      }
    } catch (const InputError& error) {
      ++broken_files_;
      print_line(fmt::format("{}: {}", path, error.what()));
    } catch (const remote::EngineLost& lost) {
      ++broken_files_;
      print_line(fmt::format("{}:{}: the engine was lost: {}", path, line, lost.what()));
    }
  }

  int finish() const {
    print_line(fmt::format(
        "{}, {} failed as expected, {} passed unexpectedly, {} of unknown commands, {} files not "
        "run to the end",
        totals(), known_failures_, surprises_, unknown_, broken_files_));
    const bool has_doubts = unknown_ + surprises_ > 0 || passed_ + known_failures_ == 0;
    return failed_ + broken_files_ > 0 || (is_strict_ && has_doubts) ? 1 : 0;
  }

 private:
  std::string totals() const { return fmt::format("{} passed, {} failed", passed_, failed_); }

  void judge(const std::string& path, const ScriptStep& step, const remote::Reply& reply) {
    const bool is_unknown = !reply.success && lower_case(reply.text).starts_with("unknown command");
    const std::string where = fmt::format("{}:{}: {}", path, step.line, step.command);
    if (!step.expectation) {
      if (!reply.success && is_strict_) {
        ++failed_;
        print_line(fmt::format("{}: FAILED: ? {}", where, reply.text));
      } else if (!reply.success && !is_unknown) {
        print_line(fmt::format("{}: note: ? {}", where, reply.text));
      }
      return;
    }
    const Expectation& expected = *step.expectation;
    if (expected.is_ignored) return;
    const auto count = [&](int& counter, std::string_view verdict, bool is_news) {
      ++counter;
      if (!is_news && !lists_all_) return;
      print_line(fmt::format("{}: {}: expected [{}], got {}[{}]", where, verdict, expected.pattern,
                             reply.success ? "" : "the error ", reply.text));
    };
    if (is_unknown) {
      // A misspelt command must show, but a foreign suite's hundreds of tests need not.
      const bool is_first = unknown_names_.insert(command_name(step.command)).second;
      return count(unknown_, "unknown command", is_first);
    }
    if (is_met(expected, reply)) {
      if (expected.is_known_failure) return count(surprises_, "PASSED unexpectedly", true);
      return count(passed_, "passed", false);
    }
    if (expected.is_known_failure) return count(known_failures_, "failed as expected", false);
    count(failed_, "FAILED", true);
    if (reply.success && reply.text == expected.pattern) {
      print_line(R"(  A pattern is a regular expression: write + as \+, and ( as \()");
    }
  }

  std::string command_;
  Seconds timeout_;
  bool verbose_;
  bool lists_all_;
  bool is_strict_;
  std::set<std::string> unknown_names_;
  int passed_ = 0;
  int failed_ = 0;
  int known_failures_ = 0;
  int surprises_ = 0;
  int unknown_ = 0;
  int broken_files_ = 0;
};

int run_regress(const Arguments& arguments) {
  Runner runner{arguments};
  for (const fs::path& path : test_files(arguments.operands())) runner.run_file(path);
  return runner.finish();
}

}  // namespace

Tool regress_tool() {
  return {
      "regress",
      "FILE_OR_FOLDER...",
      "Run .tst regression files against a GTP engine; exits with 1 if a test fails",
      {{"engine", "COMMAND", "the engine to test (ponnuki)"},
       {"timeout", "SECONDS", "an engine that is silent this long has hung", "300"},
       {"strict", "",
        "also fail on an unknown command, a failed setup command, an unexpected pass or no tests"},
       {"all", "", "list every test's verdict"},
       {"verbose", "", "show the engine's standard error"}},
      run_regress};
}

}  // namespace ponnuki::lab
