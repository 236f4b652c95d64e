// Any bytes as a record. What loads must also survive being saved and loaded again.

#include "fuzzing.hpp"
#include "sgf/record.hpp"
#include "sgf/sgf_parser.hpp"
#include "sgf/sgf_writer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  sgf::split_collection(as_text(data, size));
  std::optional<Game> game;
  try {
    const sgf::Record record = sgf::read_record(std::string{as_text(data, size)});
    game = sgf::replay(record, record.rules.value_or(kChinese));
  } catch (const InputError&) {
    return 0;
  }
  const Game again = sgf::replay(sgf::read_record(sgf::write_record(*game, {})), game->rules());
  require(again.board() == game->board() && again.to_move() == game->to_move() &&
          again.komi() == game->komi());
  return 0;
}
