#include "solver/board_fight.hpp"

#include "base/random.hpp"
#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

constexpr int kMostSlack = 7;

std::uint64_t key_of(const FastBoard& board, int slack) {
  const int rest =
      2 * (board.ko().index() + Point::kCount * slack) + static_cast<int>(board.to_move());
  return static_cast<std::uint64_t>(board.hash()) ^ scramble(rest + 1);
}

}  // namespace

Reading BoardFight::read(Allowance& allowance, const Adviser& adviser) {
  const Success decisive = to_move() == prover_ ? Success::succeeds : Success::fails;
  int& slack = steps_.front().slack;
  steps_.front().needed = moves_needed(board());
  Reading known;
  for (const bool is_broad : {false, true}) {
    is_broad_ = is_broad;
    Allowance share{allowance, is_broad ? allowance.left() : allowance.left() * 2 / 3};
    ProofSearch search{*this, adviser};
    // From where the narrow search ended, so that a shallower answer never replaces its own.
    for (const int first = slack; slack <= kMostSlack; ++slack) {
      Reading reading = read_out(search, share);
      if (reading.success == Success::unknown) {
        slack = std::max(first, slack - 1);
        break;
      }
      // The prover's move that was found first gets there fastest.
      if (reading.success != known.success || to_move() != prover_) known = std::move(reading);
      finished_ = {slack, is_broad};
      if (known.success == decisive) break;
    }
    slack = std::min(slack, kMostSlack - 2);
  }
  return known;
}

Reading BoardFight::try_first(Point move, Allowance& allowance) {
  steps_.front().slack = finished_.slack;
  is_broad_ = finished_.is_broad;
  std::vector<Branch> branches;
  if (!leaf()) list_branches(branches);
  const auto branch = std::ranges::find(branches, move, &Branch::move);
  if (branch == branches.end() || branch->retakes_ko) return {};
  play(move);
  ProofSearch search{*this};
  const Reading reply = read_out(search, allowance);
  undo();
  return preceded_by(move, reply);
}

std::uint64_t BoardFight::key() const { return key_of(board(), slack()); }

// Answering an atari is free, or the other side could push its defeat beyond the horizon.
int BoardFight::slack_after(const FastBoard& next, int needed) const {
  const Point move = next.last_move();
  if (to_move() != prover_ || move.is_pass()) return slack();
  const Neighbourhood around = board().neighbourhood(move);
  const bool answers_atari = around.in_atari().any() && next.liberty_count(move) > 1;
  return slack() - (answers_atari || needed <= 1 ? 0 : 1);
}

float BoardFight::list_branches(std::vector<Branch>& branches) const {
  const FastBoard& now = board();
  Candidates candidates{now};
  const float prospect = suggest(candidates);
  const auto offer = [&](Point move, float reasons) {
    scratch_ = now;
    scratch_.play(move);
    const int needed = moves_needed(scratch_);
    const int left = slack_after(scratch_, needed);
    const float progress =
        static_cast<float>(std::min(needed, 6) * (to_move() == prover_ ? -1 : 1));
    const float strength =
        move.is_pass() ? 0 : 0.3F * static_cast<float>(std::min(scratch_.liberty_count(move), 4));
    if (left < 0) return;
    branches.push_back({move, key_of(scratch_, left), reasons + progress + strength,
                        !move.is_pass() && move == now.ko()});
  };
  for (const auto& [move, reasons] : candidates.moves()) {
    const Neighbourhood around = now.neighbourhood(move);
    if (around.is_suicide(to_move())) continue;
    const float loss = is_self_atari(now, to_move(), move)
                           ? (chain_size_after(now, to_move(), move) > 1 ? 4.0F : 2.0F)
                           : 0;
    offer(move, reasons - loss + (around.captures(to_move()) ? 1.0F : 0));
  }
  if (to_move() != prover_ || !now.ko().is_pass()) offer(kPass, -2);
  return to_move() == prover_ ? prospect : -prospect;
}

void BoardFight::play(Point move) {
  if (depth_ + 1 == steps_.size()) steps_.push_back(steps_.back());
  Step& next = steps_[depth_ + 1];
  next.board = board();
  next.board.play(move);
  next.needed = moves_needed(next.board);
  next.slack = slack_after(next.board, next.needed);
  ++depth_;
}

void BoardFight::Candidates::add(Point point, float merit) {
  if (board_[point] != Cell::empty) return;
  for (auto& [move, best] : moves_) {
    if (move != point) continue;
    best = std::max(best, merit);
    return;
  }
  if (!moves_.full()) moves_.push_back({point, merit});
}

void BoardFight::Candidates::add_liberties(Point stone, float merit) {
  board_.for_each_liberty(stone, [&](Point liberty) { add(liberty, merit); });
}

void BoardFight::Candidates::add_second_liberties(Point stone, float merit) {
  board_.for_each_liberty(stone, [&](Point liberty) {
    for (const Point near : liberty.neighbours()) add(near, merit);
  });
}

void BoardFight::Candidates::add_entanglements(Point stone, float merit) {
  constexpr int kHops = 2;
  constexpr int kMostLiberties = 4;
  StaticVector<Point, 16> heads;
  heads.push_back(board_.head(stone));
  const auto meet = [&](Point head) {
    if (!heads.full() && board_.liberty_count(head) <= kMostLiberties) heads.insert_unique(head);
  };
  for (int hop = 0, next = 0; hop < kHops; ++hop) {
    for (const int end = heads.size(); next < end; ++next) {
      for_each_weak_neighbour(board_, heads[next], kMostLiberties, meet);
      board_.for_each_liberty(heads[next], [&](Point liberty) {
        if (hop > 0 && !is_self_atari(board_, board_.to_move(), liberty)) return;
        std::ranges::for_each(board_.chains_around(liberty), meet);
      });
    }
  }
  for (const Point head : heads) add_liberties(head, merit);
}

void BoardFight::Candidates::add_rescues(Point stone, float merit) {
  add_liberties(stone, merit);
  for_each_weak_neighbour(board_, stone, board_.liberty_count(stone),
                          [&](Point enemy) { add_liberties(enemy, merit); });
}

}  // namespace ponnuki
