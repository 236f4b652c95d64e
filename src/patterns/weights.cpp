#include "patterns/weights.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

#include "patterns/move_features.hpp"
#include "playout/playout.hpp"

// The file is a header and the three arrays, as they lie in memory.
namespace ponnuki {
namespace {

static_assert(std::endian::native == std::endian::little);

struct Header {
  std::uint64_t signature;
  std::uint64_t pattern_slots;
};

// A digest of what the feature code makes of a fixed game, so that a change to it shows.
std::uint64_t feature_signature(const ShapeIndex& shapes) {
  const PatternDictionary no_patterns{std::vector<PatternDictionary::Slot>(1)};
  MoveFeatures features{shapes, no_patterns};
  FastBoard board{Board{BoardSize::square(11)}, Color::black};
  Random random{1};
  std::uint64_t digest = MoveFeatures::small_feature_count(shapes);
  for (int turn = 0; turn < 130; ++turn) {
    Points moves = board.size().points();
    std::erase_if(
        moves, [&](Point point) { return board[point] != Cell::empty || !board.is_legal(point); });
    for (const MoveFeatures::List& list : features.describe(board, moves)) {
      std::uint64_t sum = 0;  // Their order does not matter.
      for (const int feature : list) sum += scramble(feature);
      digest = scramble(digest + sum);
    }
    const Point move = moves[random.below(static_cast<int>(moves.size()))];
    const PatternBoard stones{board};
    GrowingPattern pattern{move};
    for (int ring = 0; ring < GrowingPattern::kRings; ++ring) {
      pattern.grow(stones, ring);
      const auto key = pattern.key_with_last_move(board.last_move(), ring).value_or(pattern.key());
      digest = scramble(digest + static_cast<std::uint64_t>(key));
    }
    board.play(move);
  }
  return digest;
}

template <typename T>
void append(std::string& bytes, const std::vector<T>& items) {
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
}

[[noreturn]] void reject() {
  throw std::runtime_error{
      "the weights do not match this build's features; retrain them with "
      "`ponnuki-lab train --output data/patterns.bin GAMES...` (docs/training.md) and build again"};
}

template <typename T>
std::vector<T> take(std::string_view& bytes, std::size_t count) {
  if (count == 0 || count > bytes.size() / sizeof(T)) reject();
  std::vector<T> items(count);
  std::memcpy(static_cast<void*>(items.data()), bytes.data(), count * sizeof(T));
  bytes.remove_prefix(count * sizeof(T));
  return items;
}

}  // namespace

std::string encode(const Weights& weights, const ShapeIndex& shapes) {
  std::string bytes;
  append(bytes, std::vector{Header{feature_signature(shapes), weights.patterns.size()}});
  append(bytes, weights.playout);
  append(bytes, weights.prior);
  append(bytes, weights.patterns);
  return bytes;
}

Weights decode_weights(std::string_view bytes, const ShapeIndex& shapes) {
  const Header header = take<Header>(bytes, 1).front();
  if (header.signature != feature_signature(shapes)) reject();
  Weights weights{take<std::int16_t>(bytes, PlayoutPolicy::weight_count(shapes)),
                  take<std::int16_t>(bytes, MoveFeatures::small_feature_count(shapes)),
                  take<PatternDictionary::Slot>(bytes, header.pattern_slots)};
  if (!bytes.empty()) reject();
  return weights;
}

}  // namespace ponnuki
