#include "evaluation/human_policy.hpp"

#include "board/symmetry.hpp"

namespace ponnuki {
namespace {

// The network sees too little of a ladder to know when to stop, which people from this rank on do.
constexpr Rank kReadsLadders = Rank::kyu(15);
constexpr int kLongestSacrifice = 2;
constexpr float kNever = -1000;

}  // namespace

std::vector<WeightedMove> HumanPolicy::operator()(const Game& game, Color color, Rank rank,
                                                  const Points& moves, std::uint64_t seed) {
  const FastBoard board{game, color};
  const NetworkInputs& inputs = encode(game, board);
  const auto symmetry = static_cast<int>(scramble(seed) % kSymmetries);
  const std::vector<float> logits = inference_.human_policies(inputs, symmetry, {&rank, 1}).front();
  std::vector<WeightedMove> weighted;
  for (const Point move : moves) {
    const bool is_ruled_out =
        rank >= kReadsLadders && stones_in_dead_ladder(inputs, board, move) > kLongestSacrifice;
    weighted.push_back({move, is_ruled_out ? kNever : logits[policy_index(game.size(), move)]});
  }
  softmax(weighted);
  return weighted;
}

std::vector<float> HumanPolicy::chances_of(const Game& game, Move move,
                                           std::span<const Rank> ranks) {
  const NetworkInputs& inputs = encode(game, FastBoard{game, move.color});
  Points moves = game.legal_points(move.color);
  moves.push_back(kPass);
  std::vector<float> chances;
  for (const std::vector<float>& logits :
       inference_.human_policies(inputs, game.move_count() / 2 % kSymmetries, ranks)) {
    std::vector<WeightedMove> weighted;
    for (const Point one : moves) weighted.push_back({one, logits[policy_index(game.size(), one)]});
    softmax(weighted);
    chances.push_back(std::ranges::find(weighted, move.point, &WeightedMove::move)->prior);
  }
  return chances;
}

const NetworkInputs& HumanPolicy::encode(const Game& game, const FastBoard& board) {
  return encoder_.encode(board, game.rules(), game.has_just_passed(opponent(board.to_move())));
}

}  // namespace ponnuki
