// Any bytes as a record. What loads must also survive being saved and loaded again.

#include "base/error.hpp"
#include "checks.hpp"
#include "records/reader.hpp"
#include "records/record.hpp"
#include "records/update.hpp"
#include "records/writer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ponnuki;
  std::optional<Game> game;
  sgf::Tree tree;
  try {
    tree = sgf::read_collection(std::string{as_text(data, size)}).front();
    const sgf::Record record = sgf::read_record(tree);
    game = sgf::replay(record, record.rules.value_or(kChinese));
  } catch (const InputError&) {
    return 0;
  }
  const auto require_same_game = [&](const sgf::Record& record) {
    const Game again = sgf::replay(record, game->rules());
    require(again.board() == game->board() && again.to_move() == game->to_move() &&
            again.komi() == game->komi());
  };
  require_same_game(sgf::read_record(sgf::write_record(*game, {})));
  if (game->move_count() > 0 && size % 2 == 0) game->undo();
  sgf::update(tree, *game, "");
  require_same_game(sgf::read_record(tree));
  return 0;
}
