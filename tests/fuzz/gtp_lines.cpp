// Any bytes on standard input.

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  FuzzedEngine engine;
  for (const gtp::Line& line : gtp::LineSplitter{}.feed(as_text(data, size))) {
    // The fuzzer must not touch files of its own choosing.
    const std::optional<gtp::CommandText> command = gtp::parse_line(line);
    if (command && !command->rest.empty()) {
      const std::string name = lower_case(command->name);
      if (name.ends_with("sgf") || name == "ponnuki-review") continue;
    }
    engine.execute(line);
  }
  return 0;
}
