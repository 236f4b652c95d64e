#include "playout/playout_scorer.hpp"

#include "board/standing_area.hpp"
#include "playout/final_position.hpp"
#include "rules/count.hpp"

// A playout fills the board, so it yields an area count. The other counts follow from that one:
// territory is area less the stones played, and stones are area less two eyes a group.
namespace ponnuki {
namespace {

bool is_on_border(const FastBoard& end, Move move) {
  return end[move.point] == stone(move.color) &&
         std::ranges::any_of(move.point.neighbours(),
                             [&](Point near) { return end[near] == stone(opponent(move.color)); });
}

// Black's stones less White's, played up to where people would have stopped. That is taken to be
// the last move on a border: after it a playout only fills territory.
int stones_played(const Playout& playout, int chosen) {
  const std::span<const Point> moves = playout.moves();
  int balance = 0;
  for (int turn = 0; turn < chosen; ++turn) {
    balance += moves[turn].is_pass() ? 0 : sign(playout.mover(turn));
  }

  for (int turn = static_cast<int>(moves.size()) - 1; turn >= chosen; --turn) {
    if (!is_on_border(playout.board(), {playout.mover(turn), moves[turn]})) continue;
    return balance + (playout.mover(turn) == playout.mover(chosen) ? sign(playout.mover(turn)) : 0);
  }
  return balance;
}

}  // namespace

PlayoutScorer::PlayoutScorer(const Game& game)
    : rules_{game.rules()}, last_move_{game.recent_move()}, head_start_{head_start(game)} {}

Score PlayoutScorer::conclude(Playout& playout, Random& random) const {
  if (rules_.dead_stones == DeadStones::stay && has_ended(playout)) {
    return black_lead_as_it_stands(playout);
  }
  const auto chosen = static_cast<int>(playout.moves().size());
  playout.finish(random);
  return black_lead(playout, chosen);
}

bool PlayoutScorer::has_ended(const Playout& playout) const {
  const std::span<const Point> moves = playout.moves();
  if (moves.empty() || !moves.back().is_pass()) return false;
  if (moves.size() == 1) return last_move_ == Move{playout.board().to_move(), kPass};
  return moves[moves.size() - 2].is_pass();
}

Score PlayoutScorer::black_lead_as_it_stands(const Playout& playout) const {
  int lead = balance(owners_as_it_stands(playout.board(), rules_.scoring));
  if (pays_for_stones(rules_)) {
    lead -= stones_played(playout, static_cast<int>(playout.moves().size()));
  }
  return head_start_ + Score{lead};
}

Score PlayoutScorer::black_lead(const Playout& playout, int chosen) const {
  const FastBoard& end = playout.board();
  int lead = end.stone_count(Color::black) - end.stone_count(Color::white);
  bool has_seki = false;
  for (const Point point : end.empties()) {
    const int owner = final_owner(end, point);
    lead += owner;
    has_seki |= owner == 0;
  }
  if (rules_.scoring == Scoring::stones || (has_seki && rules_.seki_eyes == SekiEyes::ignored)) {
    lead -= uncounted_eyes(end);
  }
  if (pays_for_stones(rules_)) lead -= stones_played(playout, chosen);
  return head_start_ + Score{lead};
}

// Black's less White's.
int PlayoutScorer::uncounted_eyes(const FastBoard& end) const {
  PointMap<bool> seen{};
  int balance = 0;
  for (const Point point : end.empties()) {
    const int owner = final_owner(end, point);
    if (seen[point] || owner == 0) continue;
    const FinalGroup group{end, point, seen};
    if (rules_.scoring == Scoring::stones) {
      balance += owner * std::min(group.eyes, 2);
    } else if (group.in_seki) {
      balance += owner * group.eyes;
    }
  }
  return balance;
}

}  // namespace ponnuki
