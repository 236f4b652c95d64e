#include "judge/survey.hpp"

#include <memory>

#include "playout/playout.hpp"

namespace ponnuki {

Survey::Survey(const Board& board, const PlayoutPolicy& policy, int playouts,
               const OutOfTime& out_of_time, std::optional<Color> first) {
  constexpr int kBatch = 8;
  const auto playout =
      std::make_unique<Playout>(FastBoard{board, first.value_or(Color::black)}, policy);
  Random random{1};
  for (; playouts_ < playouts; ++playouts_) {
    if (playouts_ > 0 && playouts_ % kBatch == 0 && out_of_time && out_of_time()) break;
    playout->restart();
    if (!first && playouts_ % 2 == 1) playout->play(kPass);
    playout->finish(random);
    ownership_.add(playout->board());
    note_seki(playout->board());
  }
}

void Survey::note_seki(const FastBoard& end) {
  PointMap<bool> seen{};
  for (const Point shared : end.empties()) {
    if (final_owner(end, shared) != 0) continue;
    ++seki_[shared];
    for (const Point near : shared.neighbours()) {
      if (!is_stone(end[near]) || seen[near]) continue;
      const FinalGroup group{end, near, seen};
      for (const Point point : group.points) ++seki_[point];
    }
  }
}

double Survey::safety(const Board& board, const Points& chain) const {
  double sum = 0;
  for (const Point point : chain) sum += ownership_.of(color_of(board[point]), point);
  return sum / static_cast<double>(chain.size());
}

}  // namespace ponnuki
