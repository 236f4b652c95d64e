#include "playout/reply_features.hpp"

#include "board/dead_shapes.hpp"
#include "board/move_effects.hpp"

namespace ponnuki {
namespace {

// The first number of each kind. Variants follow it: by the size of the chain at stake, and then
// by the liberties that a move leaves.
constexpr int kSizes = 3;
constexpr int kCapture = 0;
constexpr int kRescueByCapture = kCapture + kSizes;
constexpr int kEscape = kRescueByCapture + kSizes;
constexpr int kAtari = kEscape + 3 * kSizes;
constexpr int kExtend = kAtari + 6 * kSizes;
constexpr int kRelieveByCapture = kExtend + 3 * kSizes;
constexpr int kCounterAtari = kRelieveByCapture + kSizes;
constexpr int kVitalPoint = kCounterAtari + 4 * kSizes;
constexpr int kLongRace = kVitalPoint + 1;
static_assert(kLongRace + 2 * kSizes <= kTacticalReplyCount);

class Finder {
 public:
  Finder(const FastBoard& board, ReplyFeatures& features)
      : board_{board}, features_{features}, us_{board.to_move()}, them_{opponent(us_)} {}

  void attack(Point chain) {
    const LibertySet liberties = board_.liberties(chain);
    if (liberties.count() == 1) add(liberties.only(), kCapture, chain);
    if (liberties.count() != 2) return;
    for (const Point atari : liberties.both()) {
      const int escape = room(them_, liberties.other_than(atari));
      add(atari, kAtari, chain, escape + (is_self_atari(board_, us_, atari) ? 3 : 0));
    }
  }

  void defend(Point chain) {
    const LibertySet liberties = board_.liberties(chain);
    if (liberties.count() == 1) {
      add(liberties.only(), kEscape, chain, room(us_, liberties.only()));
      for_each_weak_neighbour(board_, chain, 1, [&](Point enemy) {
        add(board_.liberties(enemy).only(), kRescueByCapture, chain);
      });
    } else if (liberties.count() == 2) {
      for (const Point point : liberties.both()) add(point, kExtend, chain, room(us_, point));
      for_each_weak_neighbour(board_, chain, 2, [&](Point enemy) { race(chain, enemy); });
    } else {
      for_each_weak_neighbour(board_, chain, 3, [&](Point enemy) { long_race(enemy); });
    }
  }

  // Looks into the empty regions that the last move may have closed or cleared.
  void kill_eye_space(Point last) {
    StaticVector<Point, 5> starts;
    for (const Point near : last.neighbours()) {
      const Neighbourhood around = board_.neighbourhood(near);
      starts.push_back_if(
          (board_[near] == Cell::empty) & !around.stones(us_).any() & around.empties().any(), near);
    }
    for (const Point near : starts) {
      if (const Point vital = vital_point_of_eye(board_, near, them_); !vital.is_pass()) {
        features_.push_back({vital, kVitalPoint});
        return;
      }
    }
  }

 private:
  // 0, 1 or 2: a move here leaves at most one liberty, two, or more.
  int room(Color color, Point point) const {
    return std::max(liberties_after(board_, color, point), 1) - 1;
  }

  void race(Point chain, Point enemy) {
    const LibertySet liberties = board_.liberties(enemy);
    if (liberties.count() == 1) return add(liberties.only(), kRelieveByCapture, chain);
    for (const Point atari : liberties.both()) {
      const bool backfires = is_self_atari(board_, us_, atari);
      add(atari, kCounterAtari, chain, backfires ? 3 : room(them_, liberties.other_than(atari)));
    }
  }

  void long_race(Point enemy) {
    StaticVector<Point, 4> liberties;
    board_.for_each_liberty(enemy, [&](Point point) { liberties.insert_unique(point); });
    // A liberty that our own stones share is the last to fill.
    for (const Point point : liberties) {
      const Neighbourhood around = board_.neighbourhood(point);
      add(point, kLongRace, enemy, around.stones(us_).any() && !around.empties().any() ? 1 : 0);
    }
  }

  void add(Point point, int kind, Point chain, int variant = 0) {
    const int stones = board_.chain_size(chain);
    const int size = (stones > 1 ? 1 : 0) + (stones > 3 ? 1 : 0);
    features_.push_back({point, static_cast<std::uint16_t>(kind + variant * kSizes + size)});
  }

  const FastBoard& board_;
  ReplyFeatures& features_;
  Color us_;
  Color them_;
};

}  // namespace

void find_reply_features(const FastBoard& board, const ShapeIndex& shapes,
                         ReplyFeatures& features) {
  features.clear();
  const Point last = board.last_move();
  if (!is_stone(board[last])) return;

  const Color us = board.to_move();
  const Neighbourhood around = board.neighbourhood_of_last_move();
  const ShapeIndex::Replies& replies = shapes.replies(around.seen_by(us));
  for (int i = 0; i < std::ssize(replies); ++i) {
    // A jump across the edge would leave the grid.
    const bool outside = i >= 8 && around.side(i - 8) == Side::edge;
    const Point point = outside ? last : kReplyOffsets[i].from(last);
    features.push_back_if(board[point] == Cell::empty,
                          {point, static_cast<std::uint16_t>(kTacticalReplyCount + replies[i])});
  }

  Finder finder{board, features};
  finder.attack(last);
  for (const Point head : board.chains_around(last)) {
    // A small chain with three liberties is not worth the time that a look at its race takes.
    const int most_liberties = board.chain_size(head) >= 4 ? 3 : 2;
    if ((board[head] == stone(us)) & (board.liberty_count(head) <= most_liberties)) {
      finder.defend(head);
    }
  }
  finder.kill_eye_space(last);
}

}  // namespace ponnuki
