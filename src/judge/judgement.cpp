#include "judge/judgement.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

constexpr int kPlayouts = 1000;
constexpr int kQuickPlayouts = 48;

// With more points open than this, filling them one by one would be guesswork.
int most_open_points_to_close(BoardSize size) { return 4 + size.area() / 10; }

// The ownership from which the estimate of a game in full swing gives a side an open point.
constexpr double kLeaning = 0.25;

// The empty points that no one colour surrounds, if every stone counts.
PointMap<bool> shared_regions(const Board& board) {
  PointMap<bool> shared{};
  const auto is_empty = [&](Point point) { return board[point] == Cell::empty; };
  for (const Points& region : regions(board.size(), is_empty)) {
    if (board.surrounder(region)) continue;
    for (const Point point : region) shared[point] = true;
  }
  return shared;
}

}  // namespace

Judgement::Judgement(const Game& game, const PlayoutPolicy& policy, std::span<const Mark> marks,
                     const OutOfTime& out_of_time)
    : board_{game.board()},
      rules_{game.rules()},
      survey_{board_, policy, kPlayouts, out_of_time},
      verdicts_{judge_life(board_, rules_, survey_)} {
  // Marks that were made under other rules cannot remove what these leave on the board.
  if (rules_.dead_stones == DeadStones::stay && std::ranges::any_of(marks, &Mark::is_dead)) {
    marks = {};
  }
  for (const Mark& mark : marks) apply(mark, board_, verdicts_);
  borders_ = find_borders(board_, verdicts_, survey_);

  const bool can_close = borders_.open_points <= most_open_points_to_close(board_.size());
  if (can_close) closing_ = close_position(board_, verdicts_, borders_, survey_, out_of_time);
  for (const Color color : kColors) {
    for (const Point point : connections(color)) verdicts_.must_fill[point] = true;
  }
  count_ = ponnuki::count(game, rules_, verdicts_);
  lead_if_ended_ = count_.black_lead();
  // Marking stones, like passing, says that the game is to be counted as it stands.
  if (game.ended_by_passes() || !marks.empty()) return;
  forecast(can_close);
  count_ = ponnuki::count(game, rules_, verdicts_);
}

void Judgement::forecast(bool is_closed) {
  const PointMap<bool> shared = shared_regions(board_);
  for (const Point point : board_.size().points()) {
    const Ground ground = borders_.ground[point];
    // Where doomed stones stay, the territory around them is still to be won.
    const bool is_spoilt =
        rules_.dead_stones == DeadStones::stay && ground == Ground::territory && shared[point];
    if (ground != Ground::open && ground != Ground::framework && !is_spoilt) continue;
    is_exact_ = false;
    verdicts_.in_play[point] = true;
    std::optional<Color>& expected = verdicts_.expected_owner[point];
    if (is_closed && rules_.scoring == Scoring::territory) {
      expected = closing_.territory[point];
      continue;
    }
    for (const Color color : kColors) {
      if (survey_.ownership().of(color, point) >= kLeaning) expected = color;
    }
  }
  if (rules_.scoring == Scoring::stones) forecast_stones();
}

// Each group will fill its territory but for two eyes.
void Judgement::forecast_stones() {
  for (const Color color : kColors) {
    const auto is_held = [&](Point point) {
      if (borders_.ground[point] == Ground::none) return board_[point] == stone(color);
      return borders_.owner[point] == color || verdicts_.expected_owner[point] == color;
    };
    for (const Points& group : regions(board_.size(), is_held)) {
      int eyes = 0;
      for (const Point point : group) {
        if (borders_.ground[point] == Ground::none) continue;
        const bool will_fill = ++eyes > 2;
        verdicts_.expected_owner[point] = will_fill ? std::optional{color} : std::nullopt;
        is_exact_ &= !will_fill;
      }
    }
  }
}

Status Judgement::status(Point point) const {
  if (is_stone(board_[point])) {
    if (rules_.dead_stones == DeadStones::stay) return Status::alive;
    if (verdicts_.dead[point]) return Status::dead;
    return verdicts_.seki[point] ? Status::seki : Status::alive;
  }
  std::optional<Color> owner = count_.territory[point];
  const bool is_filled = rules_.scoring == Scoring::territory && verdicts_.must_fill[point];
  if (!owner && !is_filled) owner = verdicts_.expected_owner[point];
  if (!owner) return Status::dame;
  return *owner == Color::black ? Status::black_territory : Status::white_territory;
}

bool is_wide_open(const Game& game, const PlayoutPolicy& policy, const OutOfTime& out_of_time) {
  const Board& board = game.board();
  const int area = game.size().area();
  const int many = 6 + area / 40;
  // On a small board the playouts may give everything to the first stone, but people play on.
  if (board.stone_count() < std::max(area / 8, std::min(area / 4, 10))) return true;
  const Survey survey{board, policy, kQuickPlayouts, out_of_time};
  return find_borders(board, judge_life(board, game.rules(), survey), survey).open_points > many;
}

}  // namespace ponnuki
