#include "solver/capture_fight.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

constexpr int kMostLibertiesInDanger = 5;

// Visits the chains of this colour that touch one of the target's liberties and have few of their
// own.
template <typename Visitor>
void for_each_chain_at_liberties(const FastBoard& board, Point target, Color color, int most,
                                 const Visitor& visit) {
  StaticVector<Point, 16> heads;
  board.for_each_liberty(target, [&](Point liberty) {
    for (const Point head : board.chains_around(liberty)) {
      const bool is_wanted = board[head] == stone(color) && board.liberty_count(head) <= most;
      if (is_wanted && head != board.head(target) && !heads.full()) heads.insert_unique(head);
    }
  });
  for (const Point head : heads) visit(head);
}

// The attacker's stones inside the target's eye. Once taken, they leave new liberties.
int stones_inside(const FastBoard& board, Point target) {
  int stones = 0;
  for_each_weak_neighbour(board, target, board.liberty_count(target), [&](Point enemy) {
    bool is_inside = true;
    board.for_each_liberty(enemy, [&](Point liberty) {
      is_inside = is_inside && board.chains_around(liberty).contains(board.head(target));
    });
    if (is_inside) stones += board.chain_size(enemy);
  });
  return stones;
}

}  // namespace

int CaptureFight::moves_needed(const FastBoard& position) const {
  int fewest = kMaxArea;
  for (const Point target : targets_) {
    const bool stands = position[target] == stone(opponent(prover()));
    fewest = std::min(fewest, stands ? position.liberty_count(target) : 0);
  }
  return fewest;
}

int CaptureFight::most_liberties_in_danger() const {
  return std::min(slack() + 2, kMostLibertiesInDanger - (is_broad() ? 0 : 1));
}

// A lone stone that was taken in a ko is not lost while the ko lasts.
bool CaptureFight::can_retake() const {
  return to_move() != prover() && contains(targets_, board().ko());
}

std::optional<Leaf> CaptureFight::leaf() const {
  const int liberties = needed();
  if (liberties == 0) return can_retake() ? std::nullopt : std::optional{Leaf{prover()}};
  if (liberties > most_liberties_in_danger()) return Leaf{opponent(prover())};
  return std::nullopt;
}

float CaptureFight::suggest(Candidates& candidates) const {
  if (can_retake()) {
    candidates.add(board().ko(), 0);
    return 0;
  }
  for (const Point target : targets_) {
    if (board().liberty_count(target) > most_liberties_in_danger()) continue;
    if (to_move() == prover()) {
      suggest_attacks(target, candidates);
    } else {
      suggest_defences(target, candidates);
    }
    // A lone stone in atari may be taken in a ko, which a move elsewhere can prepare for.
    const bool has_time = board().liberty_count(target) > 1 || board().chain_size(target) == 1;
    if (is_broad() && has_time) candidates.add_entanglements(target, -2);
  }
  const int ahead = needed() + (to_move() == prover() ? 0 : 1);
  return 3 - 1.3F * static_cast<float>(ahead);
}

void CaptureFight::suggest_attacks(Point target, Candidates& candidates) const {
  const FastBoard& now = board();
  const int liberties = now.liberty_count(target);
  const Color defender = opponent(prover());
  // Best where the chain would gain most by extending.
  now.for_each_liberty(target, [&](Point liberty) {
    const int room = now.neighbourhood(liberty).empties().count();
    candidates.add(liberty,
                   0.5F * static_cast<float>(room + liberties_after(now, defender, liberty)) - 1);
    if (!is_self_atari(now, prover(), liberty)) return;
    for (const Point head : now.chains_around(liberty)) {
      if (now[head] == stone(prover())) candidates.add_rescues(head, 0);
    }
  });
  if (liberties == 1 && now.is_legal(now.liberties(target).only())) return;
  candidates.add_second_liberties(target, 0);
  for_each_weak_neighbour(now, target, std::min(liberties, 3), [&](Point own) {
    candidates.add_rescues(own, now.liberty_count(own) == 1 ? 2.0F : -0.5F);
    if (now.liberty_count(own) == 2) candidates.add_second_liberties(own, -2);
  });
  for_each_chain_at_liberties(now, target, prover(), 2,
                              [&](Point own) { candidates.add_rescues(own, -1); });
  for_each_chain_at_liberties(now, target, defender, 3,
                              [&](Point helper) { candidates.add_liberties(helper, -0.5F); });
}

void CaptureFight::suggest_defences(Point target, Candidates& candidates) const {
  const FastBoard& now = board();
  const int liberties = now.liberty_count(target);
  candidates.add_rescues(target, 0.5F);
  if (liberties == 1) return;
  candidates.add_second_liberties(target, 0);
  for_each_weak_neighbour(now, target, std::max(liberties, 3), [&](Point enemy) {
    const int own = now.liberty_count(enemy);
    if (is_broad() && own <= liberties) candidates.add_second_liberties(enemy, -2);
    candidates.add_liberties(enemy, static_cast<float>(liberties - own) + 0.5F);
    if (own < liberties || own == 2) candidates.add_second_liberties(enemy, -1.5F);
    for_each_weak_neighbour(now, enemy, std::min(own, 2),
                            [&](Point helper) { candidates.add_rescues(helper, -1); });
  });
  // In a race, shared liberties and a big eye make up for many outside ones.
  const int lasting = is_broad() ? liberties + std::max(stones_inside(now, target) - 1, 0) : 0;
  if (lasting > 2) {
    for_each_weak_neighbour(now, target, 2 * lasting,
                            [&](Point enemy) { candidates.add_liberties(enemy, -3); });
  }
  for_each_chain_at_liberties(now, target, prover(), 2,
                              [&](Point enemy) { candidates.add_liberties(enemy, -0.5F); });
  for_each_chain_at_liberties(now, target, to_move(), 3, [&](Point helper) {
    candidates.add_liberties(helper, -1);
    for_each_weak_neighbour(now, helper, 2,
                            [&](Point enemy) { candidates.add_liberties(enemy, -0.5F); });
  });
}

}  // namespace ponnuki
