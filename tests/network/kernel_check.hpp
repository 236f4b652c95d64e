#pragma once

#include <bit>

#include "base/random.hpp"
#include "network/inference.hpp"

namespace ponnuki {

// A digest of all that the network says in some positions on boards of several shapes.
inline std::uint64_t digest_of_outputs(const Network& network, Kernel kernel) {
  std::uint64_t digest = 0;
  InputEncoder encoder;
  Inference inference{network, kernel};
  Random random{1};
  int symmetry = 0;
  for (const BoardSize size : {BoardSize{9, 9}, {1, 1}, {2, 7}, {25, 3}, {12, 12}}) {
    FastBoard board{Board{size}, Color::black};
    for (int turn = 0; turn < size.area() / 2; ++turn) {
      const Point move = board.empties()[random.below(static_cast<int>(board.empties().size()))];
      board.play(board.is_legal(move) ? move : kPass);
    }
    const NetworkOutputs outputs =
        inference.run(encoder.encode(board, kChinese, false), ++symmetry);
    for (const auto* values : {&outputs.policy_logits, &outputs.ownership}) {
      for (const float value : *values) {
        digest = scramble(digest + std::bit_cast<std::uint32_t>(value));
      }
    }
    for (const Score figure : {outputs.board_lead, outputs.volatility, outputs.lead_error}) {
      digest = scramble(digest + std::bit_cast<std::uint64_t>(figure.points()));
    }
  }
  return digest;
}

}  // namespace ponnuki
