// Any bytes as GIB, NGF or UGF; the samples that it starts from choose the parser. What loads must
// be the same game once it is written as SGF, whatever its names and comments hold.

#include "records/server_record.hpp"

#include "base/error.hpp"
#include "checks.hpp"
#include "records/record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  const Log log{[](LogLevel, const std::string& text) { require(text.starts_with("line ")); }};
  std::optional<sgf::Tree> tree;
  try {
    tree = sgf::read_server_record(as_text(data, size), log);
  } catch (const InputError& error) {
    require(std::string_view{error.what()}.starts_with("line "));
  }
  if (!tree) return 0;
  const sgf::Record record = sgf::read_record(*tree);
  const sgf::Record again = sgf::read_record(to_text(*tree));
  require(again.size == record.size && again.moves() == record.moves() &&
          again.komi == record.komi && again.handicap == record.handicap &&
          again.rules == record.rules && again.result == record.result);
  return 0;
}
