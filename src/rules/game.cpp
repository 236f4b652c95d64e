#include "rules/game.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace ponnuki {

std::vector<Placement> difference(const Board& from, const Board& to) {
  std::vector<Placement> placements;
  for (const Point point : to.size().points()) {
    if (from[point] != to[point]) placements.push_back({point, to[point]});
  }
  return placements;
}

Game::Game(BoardSize size, const Rules& rules) : rules_{rules}, board_{size} {
  record({.move = {}, .setup = {}, .to_move = Color::black}, {});
}

Score Game::komi() const {
  return komi_.value_or(handicap_ >= 2 ? rules_.handicap_komi : rules_.komi);
}

void Game::place_handicap(const Points& stones) {
  std::vector<Placement> placements;
  for (const Point point : stones) placements.push_back({point, Cell::black});
  set_up(placements, Color::white);
  handicap_ = static_cast<int>(stones.size());
}

void Game::set_up(std::span<const Placement> placements, Color to_move) {
  Board after = board_;
  for (const auto& [point, cell] : placements) after.set(point, cell);
  if (after == board_ && to_move == this->to_move()) return;

  Tally next = tally();
  next.passes_in_a_row = 0;
  if (!steps_.back().move) retract_step();  // To be merged with this one.
  if (!steps_.empty() && after == board_ && to_move == this->to_move()) return;
  Step step{.move = {}, .setup = difference(board_, after), .to_move = to_move};
  Trace trace{difference(after, board_), next};
  board_ = after;
  record(std::move(step), std::move(trace));
}

Legality Game::legality(Move move) const {
  if (move.point.is_pass()) return Legality::legal;
  if (!size().contains(move.point)) return Legality::off_board;
  if (board_[move.point] != Cell::empty) return Legality::occupied;

  Board after = board_;
  const std::size_t lost = after.play(move).suicided.size();
  if (lost > 0 && rules_.suicide == Suicide::never) return Legality::suicide;
  if (lost == 1 && rules_.suicide == Suicide::groups) return Legality::suicide;
  return history_.bans(rules_, move.color, after.hash()) ? Legality::repetition : Legality::legal;
}

Points Game::legal_points(Color color) const {
  Points points = board_.all(Cell::empty);
  std::erase_if(points, [&](Point point) { return !is_legal({color, point}); });
  return points;
}

void Game::play(Move move) {
  if (move_count() == kMaxMoves) {
    throw InputError{fmt::format("the game has reached its limit of {} moves", kMaxMoves)};
  }
  const Color other = opponent(move.color);
  Trace trace{{}, tally()};
  Tally& next = trace.tally;
  ++next.moves;
  if (move.point.is_pass()) {
    ++next.passes[move.color];
    ++next.passes_in_a_row;
  } else {
    if (board_[move.point] != Cell::empty) {
      throw InputError{fmt::format("{} is {}", to_string(move.point),
                                   size().contains(move.point) ? "occupied" : "off the board")};
    }
    const Removal removal = board_.play(move);
    for (const Point point : removal.captured) trace.overwritten.push_back({point, stone(other)});
    for (const Point point : removal.suicided) {
      trace.overwritten.push_back({point, stone(move.color)});
    }
    trace.overwritten.push_back({move.point, Cell::empty});
    next.captures[move.color] += static_cast<int>(removal.captured.size());
    next.captures[other] += static_cast<int>(removal.suicided.size());
    next.resumed |= ended_by_passes();
    next.passes_in_a_row = 0;
  }
  record({.move = move, .setup = {}, .to_move = other}, std::move(trace));
}

void Game::undo() {
  if (!steps_.back().move) retract_step();
  retract_step();
  resigned_.reset();
}

void Game::record(Step step, Trace trace) {
  Turn turn{.after = board_.hash(), .mover = {}};
  if (step.move) turn = {board_.hash(), step.move->color, step.move->point.is_pass()};
  const std::uint64_t before = traces_.empty() ? 0 : fingerprint();
  trace.tally.fingerprint =
      scramble(before + static_cast<std::uint64_t>(board_.hash()) + initial(step.to_move));
  history_.push(turn);
  steps_.push_back(std::move(step));
  traces_.push_back(std::move(trace));
  resigned_.reset();
}

void Game::retract_step() {
  for (const auto& [point, cell] : traces_.back().overwritten) board_.set(point, cell);
  history_.pop();
  steps_.pop_back();
  traces_.pop_back();
}

std::optional<Move> Game::recent_move(int age) const {
  auto step = steps_.rbegin();
  for (; age > 0 && step->move; --age) ++step;
  return step->move;
}

std::optional<Result> Game::uncounted_result() const {
  if (resigned_) return Result{Result::Kind::resignation, opponent(*resigned_), {}};
  if (rules_.ko == Ko::simple && history_.is_cycling()) {
    return Result{Result::Kind::no_result, {}, {}};
  }
  return std::nullopt;
}

}  // namespace ponnuki
