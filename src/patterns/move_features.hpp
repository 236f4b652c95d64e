#pragma once

#include <span>
#include <vector>

#include "patterns/large_patterns.hpp"
#include "playout/reply_features.hpp"
#include "tactics/reader.hpp"

namespace ponnuki {

// Describes moves for the priors and for their trainer alike. A feature is a number: the small
// features come first, and one for each slot of the pattern dictionary follows.
class MoveFeatures {
 public:
  using List = StaticVector<int, 60>;

  MoveFeatures(const ShapeIndex& shapes, const PatternDictionary& patterns);

  static int small_feature_count(const ShapeIndex& shapes);

  // One list for each of these empty points, for the side to move. Valid until the next call.
  std::span<const List> describe(const FastBoard& board, std::span<const Point> moves);

 private:
  void add_replies(const FastBoard& board);
  void add_fights(const FastBoard& board);
  void add_atari_fight(const FastBoard& board, Point head, int context);
  void add_ladder_fight(const FastBoard& board, Point head, int context);
  void add_safety(const FastBoard& board, Point move, List& list);
  void add_patterns(const FastBoard& board, std::span<const Point> moves);
  bool is_wanted(Point point) const { return slots_[point] >= 0; }
  void add(Point point, int feature);

  const ShapeIndex& shapes_;
  const PatternDictionary& patterns_;
  Reader ladders_ = Reader::for_ladders();
  std::vector<List> lists_;
  PointMap<std::int16_t> slots_{};  // Each move's place in lists_, or -1.
};

}  // namespace ponnuki
