#include "playout/shape_index.hpp"

namespace ponnuki {
namespace {

// Where each symmetry takes each of kReplyOffsets.
constexpr auto kImages = [] {
  std::array<std::array<int, kReplyOffsets.size()>, kSymmetries> images{};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    for (std::size_t from = 0; from < kReplyOffsets.size(); ++from) {
      const Offset image = transformed(kReplyOffsets[from], symmetry);
      while (kReplyOffsets[images[symmetry][from]] != image) ++images[symmetry][from];
    }
  }
  return images;
}();

Neighbourhood transformed(Neighbourhood around, int symmetry) {
  std::uint32_t code = 0;
  for (int direction = 0; direction < 4; ++direction) {
    code |= Neighbourhood::bits(kImages[symmetry][direction], around.side(direction), Cell::empty);
    code |= Neighbourhood::bits(kImages[symmetry][4 + direction] - 4, Side::empty,
                                around.diagonal(direction));
  }
  return Neighbourhood{code};
}

// A diagonal is off the board exactly when one of the sides next to it is.
bool is_possible(Neighbourhood around) {
  for (int direction = 0; direction < 4; ++direction) {
    const bool outside =
        around.side(direction) == Side::edge || around.side((direction + 1) % 4) == Side::edge;
    if (outside != (around.diagonal(direction) == Cell::edge)) return false;
  }
  return true;
}

}  // namespace

ShapeIndex::ShapeIndex()
    : shapes_(Neighbourhood::kCount, kUnnumbered), replies_(Neighbourhood::kColorCodeCount) {
  for (Replies& unseen : replies_) unseen.fill(kUnnumbered);
  for (std::uint32_t code = 0; code < Neighbourhood::kCount; ++code) {
    const Neighbourhood around{code};
    if (!is_possible(around)) continue;
    all_.push_back(around);
    if (shapes_[code] == kUnnumbered) number_shape(around);
  }
  for (const Neighbourhood around : examples_) {
    if (around == around.without_liberties()) number_replies(around);
  }
}

void ShapeIndex::number_shape(Neighbourhood around) {
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    shapes_[transformed(around, symmetry).code()] = static_cast<std::uint16_t>(shape_count());
  }
  examples_.push_back(around);
}

void ShapeIndex::number_replies(Neighbourhood around) {
  for (std::size_t offset = 0; offset < kReplyOffsets.size(); ++offset) {
    if (replies(around)[offset] != kUnnumbered) continue;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      Replies& image = replies_[transformed(around, symmetry).color_code()];
      image[kImages[symmetry][offset]] = static_cast<std::uint16_t>(reply_count_);
    }
    ++reply_count_;
  }
}

}  // namespace ponnuki
