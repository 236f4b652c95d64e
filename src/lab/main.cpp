#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

std::string overview(const std::vector<Tool>& tools) {
  std::string text = "Usage: ponnuki-lab TOOL [options]\n";
  for (const Tool& tool : tools) text += fmt::format("\n  {:12} {}", tool.name, tool.summary);
  return text + "\n\n`ponnuki-lab TOOL --help` gives a tool's method and options.";
}

std::string help_text(const Tool& tool) {
  return fmt::format("Usage: ponnuki-lab {} [options] {}\n{}.\n{}\n{}", tool.name, tool.operands,
                     tool.summary, tool.method,
                     trim(option_help("Options (defaults in parentheses)", tool.options)));
}

int run(const std::vector<std::string>& words) {
  std::vector tools{agreement_tool(), bench_tool(),   dead_stones_tool(), heuristic_tool(),
                    likeness_tool(),  match_tool(),   races_tool(),       ranks_tool(),
                    recount_tool(),   regress_tool(), reviews_tool(),     tune_tool()};
  if (words.empty() || words.front() == "--help" || words.front() == "--version") {
    print_line(words.empty() || words.front() == "--help" ? overview(tools)
                                                          : "ponnuki-lab " PONNUKI_VERSION);
    return words.empty() ? 2 : 0;
  }
  const auto tool = std::ranges::find(tools, words.front(), &Tool::name);
  if (tool == tools.end()) {
    throw InputError{fmt::format("no tool {}\n{}", quote(words.front()), overview(tools))};
  }
  tool->options.push_back({"help", "", "show this text"});
  const Arguments arguments{
      tool->options, {words.begin() + 1, words.end()}, Arguments::Abbreviations::allowed};
  if (arguments.has("help")) {
    print_line(help_text(*tool));
    return 0;
  }
  if (tool->operands.empty() && !arguments.operands().empty()) {
    throw InputError{"unexpected " + quote(arguments.operands().front())};
  }
  return tool->run(arguments);
}

}  // namespace
}  // namespace ponnuki::lab

int main(int argc, char** argv) {
  using namespace ponnuki;
  platform::prepare_streams();
  try {
    return lab::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    lab::show_progress("");
    platform::write(platform::Stream::error, std::string{"ponnuki-lab: "} + error.what() + '\n');
    return 2;
  }
}
