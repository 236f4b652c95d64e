#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "board/fast_board.hpp"
#include "records/record.hpp"

namespace ponnuki::lab {

// A record cut down to what training needs.
struct TrainingGame {
  Board start;
  std::vector<Move> moves;
  bool was_counted;
};

using Corpus = std::vector<TrainingGame>;

// The files named, and those with one of these endings in the folders named, in order.
std::vector<std::filesystem::path> find_files(const std::vector<std::string>& paths,
                                              const std::vector<std::string>& endings);

// Visits every game in these records, gzipped or not, and folders, with a name for it. A game
// that cannot be read, or for which the visitor throws an InputError, is reported and skipped.
void for_each_record(const std::vector<std::string>& paths,
                     const std::function<void(const sgf::Record&, const std::string&)>& visit);

Corpus load_corpus(const std::vector<std::string>& paths);

// Calls visit(board, move) before each legal play of the game.
template <typename Visitor>
void for_each_position(const TrainingGame& game, const Visitor& visit) {
  FastBoard board{game.start, Color::black};
  for (const Move move : game.moves) {
    board.give_turn(move.color);
    if (!move.point.is_pass()) {
      if (board[move.point] != Cell::empty || !board.is_legal(move.point)) return;
      visit(board, move.point);
    }
    board.play(move.point);
  }
}

}  // namespace ponnuki::lab
