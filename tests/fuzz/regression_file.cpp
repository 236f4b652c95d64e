// Any bytes as a .tst file.

#include "lab/regress/regression_file.hpp"

#include "fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  try {
    for (const lab::ScriptStep& step :
         lab::parse_regression_file(std::string{as_text(data, size)})) {
      require(gtp::parse_line({step.command}).has_value());
      if (step.expectation) lab::is_met(*step.expectation, {true, step.command});
    }
  } catch (const InputError&) {
    // A refusal is a fine answer.
  }
  return 0;
}
