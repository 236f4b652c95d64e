#include "tactics/groups.hpp"

#include "board/move_effects.hpp"

namespace ponnuki {

Groups::Groups(const FastBoard& board) : board_{board} {
  std::vector<std::pair<Point, Point>> touching;
  for (const Point liberty : board.empties()) {
    if (board.neighbourhood(liberty).stones().count() >= 2) join_across(liberty, touching);
  }
  for (const Point liberty : board.empties()) {
    if (!board.neighbourhood(liberty).stones().any()) continue;
    StaticVector<Point, 5> groups;
    for (const Point chain : board.chains_around(liberty)) groups.insert_unique(head(chain));
    for (const Point group : groups) ++liberties_[group];
  }
}

Point Groups::head(Point stone) const {
  Point chain = board_.head(stone);
  while (joined_to_[chain] != kPass) chain = joined_to_[chain];
  return chain;
}

// `touching` has the pairs of chains that are known to share one liberty.
void Groups::join_across(Point liberty, std::vector<std::pair<Point, Point>>& touching) {
  const auto chains = board_.chains_around(liberty);
  for (const Point one : chains) {
    for (const Point other : chains) {
      if (one >= other || board_[one] != board_[other] || head(one) == head(other)) continue;
      if (is_self_atari(board_, opponent(color_of(board_[one])), liberty) ||
          std::ranges::count(touching, std::pair{one, other}) > 0) {
        joined_to_[head(other)] = head(one);
      } else {
        touching.emplace_back(one, other);
      }
    }
  }
}

}  // namespace ponnuki
