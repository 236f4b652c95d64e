#pragma once

#include <span>

#include "base/random.hpp"
#include "network/rank.hpp"
#include "rules/board.hpp"

namespace ponnuki::selfplay {

// A record cut down to what training needs.
struct RecordedGame {
  Board start;
  std::vector<Move> moves;
  ByColor<std::optional<Rank>> ranks;
};

// Game records to draw from. A file is drawn in proportion to the square root of its number of
// games, so that a small one, such as that of a rare rank, is not drowned by a large one.
class Library {
 public:
  // Each text is an SGF collection. Throws an InputError if one cannot be read.
  explicit Library(std::span<const std::string_view> texts);

  // The size itself if it has games, and else the smallest with games that could be cut down to it.
  std::optional<BoardSize> nearest_size(BoardSize size) const;
  int ranked_games(BoardSize size) const;

  // There must be such a game.
  const RecordedGame& draw(BoardSize size, Random& random) const;
  const RecordedGame& draw_ranked(BoardSize size, Random& random) const;

 private:
  // The games of one file that are alike in size and in having ranks.
  struct Shelf {
    BoardSize size;
    bool is_ranked;
    std::vector<RecordedGame> games;
  };

  static std::vector<Shelf> read_shelves(std::string_view text);
  const RecordedGame& draw(BoardSize size, bool needs_ranks, Random& random) const;

  std::vector<Shelf> shelves_;
};

}  // namespace ponnuki::selfplay
