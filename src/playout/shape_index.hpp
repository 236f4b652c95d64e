#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/neighbourhood.hpp"
#include "board/symmetry.hpp"

namespace ponnuki {

// Where a direct answer to a move may lie: its neighbours, diagonals and jumps.
inline constexpr std::array<Offset, 12> kReplyOffsets{{{0, 1},
                                                       {1, 0},
                                                       {0, -1},
                                                       {-1, 0},
                                                       {1, 1},
                                                       {1, -1},
                                                       {-1, -1},
                                                       {-1, 1},
                                                       {0, 2},
                                                       {2, 0},
                                                       {0, -2},
                                                       {-2, 0}}};

// Numbers the 3x3 shapes, and the replies to a move in each shape, so that turned and reflected
// ones share a number. Shapes are seen by Black.
class ShapeIndex {
 public:
  using Replies = std::array<std::uint16_t, kReplyOffsets.size()>;

  ShapeIndex();

  int shape_count() const { return static_cast<int>(examples_.size()); }
  int shape(Neighbourhood around) const { return shapes_[around.code()]; }
  Neighbourhood example(int shape) const { return examples_[shape]; }

  // Every neighbourhood that some board can have.
  const std::vector<Neighbourhood>& all() const { return all_; }

  // By kReplyOffsets. Liberties play no part.
  int reply_count() const { return reply_count_; }
  const Replies& replies(Neighbourhood around) const { return replies_[around.color_code()]; }

 private:
  static constexpr std::uint16_t kUnnumbered = 0xffff;

  void number_shape(Neighbourhood around);
  void number_replies(Neighbourhood around);

  std::vector<std::uint16_t> shapes_;
  std::vector<Neighbourhood> all_;
  std::vector<Neighbourhood> examples_;
  std::vector<Replies> replies_;
  int reply_count_ = 0;
};

}  // namespace ponnuki
