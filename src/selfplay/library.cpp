#include "selfplay/library.hpp"

#include <cmath>
#include <future>

#include "board/fast_board.hpp"
#include "records/reader.hpp"
#include "records/record.hpp"

namespace ponnuki::selfplay {
namespace {

// Fewer games of a size would be learned by heart.
constexpr std::size_t kLeastGames = 200;

// Up to the first setup after a move, or the first illegal move.
RecordedGame recorded_game(const sgf::Tree& tree) {
  const sgf::Record record = sgf::read_record(tree);
  auto [start, moves] = record.first_sequence();
  RecordedGame game{start, std::move(moves), {}};
  for (const Color color : kColors) game.ranks[color] = to_rank(record.ranks[color]);
  FastBoard board{game.start, Color::black};
  const auto cannot_play = [&](Move move) {
    board.give_turn(move.color);
    const Point point = move.point;
    if (!point.is_pass() && (board[point] != Cell::empty || !board.is_legal(point))) return true;
    board.play(point);
    return false;
  };
  game.moves.erase(std::ranges::find_if(game.moves, cannot_play), game.moves.end());
  return game;
}

}  // namespace

Library::Library(std::span<const std::string_view> texts) {
  std::vector<std::future<std::vector<Shelf>>> files;
  files.reserve(texts.size());
  for (const std::string_view text : texts) {
    files.push_back(std::async(std::launch::async, read_shelves, text));
  }
  for (auto& file : files) std::ranges::move(file.get(), std::back_inserter(shelves_));
}

std::vector<Library::Shelf> Library::read_shelves(std::string_view text) {
  std::vector<Shelf> shelves;
  sgf::Reader reader{std::string{text}};
  while (const std::optional<sgf::Tree> tree = reader.next_game()) {
    RecordedGame game = recorded_game(*tree);
    if (game.moves.empty()) continue;
    const BoardSize size = game.start.size();
    const bool is_ranked = game.ranks[Color::black] && game.ranks[Color::white];
    const auto shelf = std::ranges::find_if(
        shelves, [&](const Shelf& one) { return one.size == size && one.is_ranked == is_ranked; });
    (shelf == shelves.end() ? shelves.emplace_back(Shelf{size, is_ranked, {}}) : *shelf)
        .games.push_back(std::move(game));
  }
  return shelves;
}

std::optional<BoardSize> Library::nearest_size(BoardSize size) const {
  std::optional<BoardSize> nearest;
  for (const Shelf& shelf : shelves_) {
    if (shelf.size.columns < size.columns || shelf.size.rows < size.rows) continue;
    std::size_t games = 0;
    for (const Shelf& other : shelves_) games += other.size == shelf.size ? other.games.size() : 0;
    if (games < kLeastGames || (nearest && nearest->area() <= shelf.size.area())) continue;
    nearest = shelf.size;
  }
  return nearest;
}

int Library::ranked_games(BoardSize size) const {
  std::size_t games = 0;
  for (const Shelf& shelf : shelves_) {
    if (shelf.size == size && shelf.is_ranked) games += shelf.games.size();
  }
  return static_cast<int>(games);
}

const RecordedGame& Library::draw(BoardSize size, Random& random) const {
  return draw(size, false, random);
}

const RecordedGame& Library::draw_ranked(BoardSize size, Random& random) const {
  return draw(size, true, random);
}

const RecordedGame& Library::draw(BoardSize size, bool needs_ranks, Random& random) const {
  std::vector<const Shelf*> fitting;
  std::vector<float> weights;
  for (const Shelf& shelf : shelves_) {
    if (shelf.size != size || (needs_ranks && !shelf.is_ranked)) continue;
    fitting.push_back(&shelf);
    weights.push_back(std::sqrt(static_cast<float>(shelf.games.size())));
  }
  const std::vector<RecordedGame>& games = fitting[random.weighted(weights)]->games;
  return games[random.below(static_cast<int>(games.size()))];
}

}  // namespace ponnuki::selfplay
