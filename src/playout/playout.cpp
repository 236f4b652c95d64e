#include "playout/playout.hpp"

#include <utility>

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

// Only a cycle, such as a triple ko, lasts longer.
int move_limit(BoardSize size) { return 3 * size.area() + 10; }

Point draw_uniformly(const FastBoard& board, Random& random) {
  const std::span<const Point> empties = board.empties();
  const int count = static_cast<int>(empties.size());
  int slot = random.below(count);
  for (int tried = 0; tried < count; ++tried) {
    const Point point = empties[slot];
    if (board.is_legal(point) && !board.neighbourhood(point).is_eye(board.to_move())) return point;
    slot = slot + 1 == count ? 0 : slot + 1;
  }
  return kPass;
}

}  // namespace

inline void Playout::Weights::set(Point point, PlayoutPolicy::ShapeWeights weights) {
  const Sums change = widened(weights) - widened(points_[point]);
  points_[point] = weights;
  rows_[point.row()] += change;
  total_ += change;
}

void Playout::Weights::copy_from(const Weights& other, BoardSize size) {
  points_.copy_from(other.points_, size);
  rows_ = other.rows_;
  total_ = other.total_;
}

inline Point Playout::Weights::find(Color color, int rank) const {
  int row = 0;
  for (; rank >= half(rows_[row], color); ++row) rank -= half(rows_[row], color);
  Point point = Point::at(0, row);
  for (; rank >= at(point, color); point = point.shifted(1, 0)) rank -= at(point, color);
  return point;
}

Playout::Playout(const FastBoard& start, const PlayoutPolicy& policy)
    : policy_{policy}, start_{start}, board_{start} {
  for (const Point point : board_.empties()) refresh(point);
  start_weights_ = weights_;
}

void Playout::restart() {
  board_ = start_;
  weights_.copy_from(start_weights_, start_.size());
  moves_.clear();
  are_weights_stale_ = false;
}

// Two tables are too large for the cache. Each entry is requested as soon as its address is known,
// and read only after other work.
void Playout::play(Point point) {
  update_weights();
  moves_.push_back(point);
  if (point.is_pass()) return board_.play(point);
  const Color next = opponent(board_.to_move());
  __builtin_prefetch(&policy_.shapes().replies(board_.neighbourhood(point).seen_by(next)));
  board_.play(point);
  weights_.set(point, {});
  for (const Point changed : board_.changed()) {
    __builtin_prefetch(&policy_.shape_weights(board_.neighbourhood(changed)));
  }
  are_weights_stale_ = true;
}

inline void Playout::update_weights() {
  if (!std::exchange(are_weights_stale_, false)) return;
  for (const Point changed : board_.changed()) refresh(changed);
}

void Playout::finish(Random& random) {
  const int limit = std::min(moves_.size() + move_limit(board_.size()), kMaxMoves);
  for (int passes = 0; passes < 2 && moves_.size() < limit;) {
    const Point point = draw(random);
    passes = point.is_pass() ? passes + 1 : 0;
    play(point);
  }
}

Point Playout::draw(Random& random) {
  const Color color = board_.to_move();
  float reply_total = weigh_replies();
  Point chosen = kPass;
  while (reply_total > 0 || weights_.total(color) > 0) {
    const int shape_total = weights_.total(color);
    const float rank = random.fraction() * (reply_total + static_cast<float>(shape_total));
    if (rank < reply_total || shape_total == 0) {
      chosen = find_reply(rank);
      if (!is_refused(chosen)) break;
      reply_weights_[chosen] = 0;
      reply_total = 0;
      for (const Point point : replies_) reply_total += reply_weights_[point];
    } else {
      // A reply has its whole weight in the other draw, so it must not win this one too.
      chosen = weights_.find(color, random.below(shape_total));
      if (reply_weights_[chosen] == 0 && !is_refused(chosen)) break;
      weights_.set(chosen, {});
      set_aside_.push_back(chosen);
    }
    chosen = kPass;
  }

  for (const Point point : replies_) reply_weights_[point] = 0;
  for (const Point point : set_aside_) refresh(point);
  set_aside_.clear();
  return chosen;
}

inline float Playout::weigh_replies() {
  find_reply_features(board_, policy_.shapes(), features_);
  update_weights();
  const Color color = board_.to_move();
  replies_.clear();
  for (const ReplyFeature feature : features_) {
    float& weight = reply_weights_[feature.point];
    const bool is_first = weight == 0;
    replies_.push_back_if(is_first, feature.point);
    // Arithmetic, because a choice between the two would compile to a branch.
    weight += static_cast<float>(weights_.at(feature.point, color) * static_cast<int>(is_first));
    weight *= policy_.factor(feature);
  }
  float total = 0;
  for (const Point point : replies_) total += reply_weights_[point];
  return total;
}

// Rounding may carry `rank` past the end; the last reply with any weight then takes it.
inline Point Playout::find_reply(float rank) const {
  Point found = kPass;
  for (const Point point : replies_) {
    found = ((rank >= 0) & (reply_weights_[point] > 0)) ? point : found;
    rank -= reply_weights_[point];
  }
  return found;
}

inline bool Playout::is_refused(Point point) const {
  return point == board_.ko() || is_harmful(board_, point);
}

int finish_uniformly(FastBoard& board, Random& random) {
  int moves = 0;
  for (int passes = 0; passes < 2 && moves < move_limit(board.size()); ++moves) {
    const Point point = draw_uniformly(board, random);
    passes = point.is_pass() ? passes + 1 : 0;
    board.play(point);
  }
  return moves;
}

}  // namespace ponnuki
