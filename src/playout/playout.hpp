#pragma once

#include <array>
#include <span>

#include "base/random.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {

// A game that is played to its end by drawing moves from the policy, over and over from one
// starting position. Nothing here allocates.
class Playout {
 public:
  static constexpr int kMaxMoves = 4 * kMaxArea;

  Playout(const FastBoard& start, const PlayoutPolicy& policy);

  void restart();

  // A move of the caller's choosing.
  void play(Point point);

  // Plays on until neither side has a sensible move.
  void finish(Random& random);

  // kPass if there is no sensible move.
  Point draw(Random& random);

  // Those that the last draw weighed.
  const ReplyFeatures& reply_features() const { return features_; }

  const FastBoard& start() const { return start_; }
  const FastBoard& board() const { return board_; }

  // Since the start, passes included, so the colours alternate.
  std::span<const Point> moves() const { return {moves_.begin(), moves_.end()}; }

 private:
  // Every point's shape weight for both colours, with totals by row to draw from.
  class Weights {
   public:
    void set(Point point, PlayoutPolicy::ShapeWeights weights);
    void copy_from(const Weights& other, BoardSize size);
    int at(Point point, Color color) const { return points_[point][color]; }
    int total(Color color) const { return half(total_, color); }
    Point find(Color color, int rank) const;

   private:
    // Black's sum is the low half of a word and White's the high one: one addition serves both.
    using Sums = std::uint64_t;
    static Sums widened(PlayoutPolicy::ShapeWeights weights) {
      return weights[Color::black] | Sums{weights[Color::white]} << 32;
    }
    static int half(Sums sums, Color color) {
      return static_cast<int>(static_cast<std::uint32_t>(sums >> (color == Color::black ? 0 : 32)));
    }

    PointMap<PlayoutPolicy::ShapeWeights> points_{};
    std::array<Sums, kMaxSide> rows_{};
    Sums total_ = 0;
  };

  void refresh(Point point) {
    weights_.set(point, policy_.shape_weights(board_.neighbourhood(point)));
  }
  void update_weights();
  float weigh_replies();
  Point find_reply(float rank) const;
  bool is_refused(Point point) const;

  const PlayoutPolicy& policy_;
  FastBoard start_;
  Weights start_weights_;
  FastBoard board_;
  Weights weights_;
  bool are_weights_stale_ = false;  // At the points that the last move changed.
  StaticVector<Point, kMaxMoves> moves_;

  // Scratch for one draw.
  ReplyFeatures features_;
  StaticVector<Point, kMostReplyFeatures> replies_;
  PointMap<float> reply_weights_{};
  StaticVector<Point, kMaxArea + 1> set_aside_;
};

// Plays to the end by uniformly random legal moves that fill no eye, and returns their number.
int finish_uniformly(FastBoard& board, Random& random);

}  // namespace ponnuki
