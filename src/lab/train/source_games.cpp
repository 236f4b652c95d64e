#include "lab/train/source_games.hpp"

#include <cmath>

#include "board/move_effects.hpp"
#include "lab/train/siege.hpp"
#include "rules/handicap.hpp"

namespace ponnuki::lab {
namespace {

// Fewer records of a size than this would be learned by heart.
constexpr std::size_t kLeastRecords = 1000;

constexpr float kRecordShare = 0.5F;
constexpr float kNoviceShare = 0.25F;  // Of the rest.
constexpr float kHandicapShare = 0.15F;

// A siege is soon over, so it gives far fewer positions than a game does.
constexpr float kSiegeShare = 0.4F;
constexpr int kSiegeMoves = 10;

// Black's stones become the setup, so a teacher that knows no handicap bonus needs none.
Game with_setup(const Board& board, const Rules& rules) {
  std::vector<Placement> stones;
  for (const Point point : board.size().points()) stones.push_back({point, board[point]});
  Game game{board.size(), rules};
  game.set_up(stones, Color::black);
  return game;
}

Point mirrored(const FastBoard& board) {
  const auto [columns, rows] = board.size();
  const Point last = board.last_move();
  if (last.is_pass()) return Point::at(columns / 2, rows / 2);
  return Point::at(columns - 1 - last.column(), rows - 1 - last.row());
}

// Runs from an atari or gives one, whether the ladder works or not.
Point chase(const FastBoard& board) {
  const Point last = board.last_move();
  if (!is_stone(board[last])) return kPass;
  for (const Point head : board.chains_around(last)) {
    if (board[head] == stone(board.to_move()) && board.liberty_count(head) == 1) {
      return board.liberties(head).only();
    }
  }
  if (board.liberty_count(last) != 2) return kPass;
  return std::ranges::max(board.liberties(last).both(), {}, [&](Point point) {
    return board.neighbourhood(point).empties().count();
  });
}

}  // namespace

SourceGames::SourceGames(Corpus records, Evaluator& expert, Evaluator& novice, Random& random)
    : records_{std::move(records)}, expert_{expert}, novice_{novice}, random_{random} {}

Game SourceGames::next(BoardSize size) {
  if (random_.fraction() < kSiegeShare) return siege(size);
  std::vector<const TrainingGame*> fitting;
  for (const TrainingGame& record : records_) {
    if (record.start.size() == size) fitting.push_back(&record);
  }
  if (fitting.size() >= kLeastRecords && random_.fraction() < kRecordShare) {
    return from_record(*fitting[random_.below(static_cast<int>(fitting.size()))]);
  }
  Game game = start(size);
  const auto habit = static_cast<Habit>(random_.weighted(std::array{0.86F, 0.05F, 0.09F}));
  const int length = size.area() * (65 + random_.below(40)) / 100;
  if (random_.fraction() < kNoviceShare) {
    play_on(game, novice_, length, 0.5F + random_.fraction(), habit);
  } else {
    play_on(game, expert_, length, 0.5F + 0.5F * random_.fraction(), habit);
  }
  return game;
}

Game SourceGames::siege(BoardSize size) {
  Game background = start(size);
  play_on(background, novice_, random_.below(size.area() * 2 / 3), 0.5F, Habit::none);
  const int rings = size.area() > 100 && random_.below(3) == 0 ? 3 : 2;
  Game game = with_setup(with_siege(background.board(), rings, random_), background.rules());
  play_on(game, expert_, kSiegeMoves, 1, Habit::none);
  return game;
}

Rules SourceGames::draw_rules() {
  constexpr std::array kNames{"chinese", "japanese", "punigo", "tromp-taylor"};
  return parse_rules(kNames[random_.weighted(std::array{0.58F, 0.26F, 0.1F, 0.06F})]);
}

Game SourceGames::from_record(const TrainingGame& record) {
  Game game = with_setup(record.start, draw_rules());
  for (const Move move : record.moves) {
    if (!game.is_legal(move)) break;
    game.play(move);
  }
  return game;
}

// The last handicap stone is played as a move, which gives White the turn.
Game SourceGames::start(BoardSize size) {
  Board board{size};
  if (random_.fraction() >= kHandicapShare) return with_setup(board, draw_rules());
  const Points stones = free_handicap(size, 2 + random_.below(std::min(8, size.area() / 20 + 1)));
  for (const Point point : std::span{stones}.subspan(1)) board.set(point, Cell::black);
  Game game = with_setup(board, draw_rules());
  game.play({Color::black, stones.front()});
  return game;
}

// A habit lasts for the first part of the game.
void SourceGames::play_on(Game& game, Evaluator& player, int length, float temperature,
                          Habit habit) {
  const int habit_ends = random_.below(game.size().area() / 2);
  const Color mirror = kColors[random_.below(2)];
  player.set_root(game, game.to_move(), random_.next());
  while (game.move_count() < length && !game.is_over()) {
    const Color color = game.to_move();
    Point move = kPass;
    if (game.move_count() < habit_ends) {
      if (habit == Habit::chases) move = chase(player.board());
      if (habit == Habit::mirrors && color == mirror) move = mirrored(player.board());
    }
    if (move.is_pass() || !game.is_legal({color, move})) {
      move = draw_move(player, temperature, random_);
    }
    if (!game.is_legal({color, move})) return;
    game.play({color, move});
    player.play(move);
  }
}

Point draw_move(Evaluator& evaluator, float temperature, Random& random) {
  std::vector<WeightedMove> moves{{kPass, 0}};
  for (const Point point : evaluator.board().empties()) {
    if (is_sensible(evaluator.board(), point)) moves.push_back({point, 0});
  }
  evaluator.policy(moves);
  std::vector<float> priors;
  priors.reserve(moves.size());
  for (const WeightedMove& move : moves) priors.push_back(move.prior);
  return moves[draw_index(std::move(priors), temperature, random)].move;
}

std::size_t draw_index(std::vector<float> probabilities, float temperature, Random& random) {
  for (float& probability : probabilities) probability = std::pow(probability, 1 / temperature);
  return random.weighted(probabilities);
}

}  // namespace ponnuki::lab
