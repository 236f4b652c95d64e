#include "judge/seki.hpp"

#include "rules/flood.hpp"
#include "tactics/groups.hpp"

namespace ponnuki {
namespace {

class SekiFinder {
 public:
  SekiFinder(const Board& board, const Verdicts& verdicts, const Evidence& evidence)
      : board_{without_dead_stones(board, verdicts)},
        fast_{board_, Color::black},
        borders_{find_borders(board, verdicts, evidence)} {
    for (const Color color : kColors) {
      const auto is_held = [&](Point point) {
        return board_[point] == stone(color) || borders_.owner[point] == color;
      };
      for (const Points& group : regions(board_.size(), is_held)) {
        if (has_two_eyes(group, color)) set(has_eyes_, group);
      }
    }
    join_to_eyes();
  }

  void mark(PointMap<bool>& seki) const {
    const auto is_neutral = [&](Point point) {
      return board_[point] == Cell::empty && !borders_.owner[point];
    };
    for (const Points& shared : regions(board_.size(), is_neutral)) {
      const Points walls = adjacent(shared, [&](Point point) { return is_stone(board_[point]); });
      if (board_.surrounder(shared) || walls.empty() ||
          std::ranges::any_of(walls, [&](Point wall) { return has_eyes_[wall]; }) ||
          !std::ranges::all_of(shared, [&](Point point) { return is_shared(point); })) {
        continue;
      }
      set(seki, shared);
      for (const Point wall : walls) set(seki, stones_with(wall));
    }
  }

 private:
  static void set(PointMap<bool>& map, const Points& points) {
    for (const Point point : points) map[point] = true;
  }

  bool has_two_eyes(const Points& group, Color color) const {
    int eyes = 0;
    PointMap<bool> seen{};
    const auto is_inside = [&](Point point) { return borders_.owner[point] == color; };
    for (const Point point : group) {
      if (!is_inside(point) || seen[point]) continue;
      const std::size_t room = flood(point, is_inside, seen).size();
      eyes +=
          room > 2 ? 2 : static_cast<int>(room == 2 || fast_.neighbourhood(point).is_eye(color));
    }
    return eyes >= 2;
  }

  // Stones that cannot be cut off from a group with eyes need none of their own.
  void join_to_eyes() {
    const Groups groups{fast_};
    PointMap<bool> by_head{};
    const std::vector<Points> chains = board_.chains();
    for (const Points& chain : chains) by_head[groups.head(chain[0])] |= has_eyes_[chain[0]];
    for (const Points& chain : chains) {
      if (by_head[groups.head(chain[0])]) set(has_eyes_, chain);
    }
  }

  // Or else there is room for an eye.
  bool is_shared(Point liberty) const {
    return std::ranges::all_of(kColors, [&](Color color) {
      const auto is_near = [&](Point near) {
        return board_[near] == Cell::empty && board_.touches(near, stone(color));
      };
      return is_near(liberty) || std::ranges::any_of(liberty.neighbours(), is_near);
    });
  }

  // Across their eyes too.
  Points stones_with(Point member) const {
    PointMap<bool> seen{};
    const auto is_held = [&](Point point) {
      return board_[point] == board_[member] || borders_.owner[point] == color_of(board_[member]);
    };
    Points stones = flood(member, is_held, seen);
    std::erase_if(stones, [&](Point point) { return board_[point] == Cell::empty; });
    return stones;
  }

  Board board_;
  FastBoard fast_;
  Borders borders_;
  PointMap<bool> has_eyes_{};
};

}  // namespace

void mark_seki(const Board& board, const Verdicts& verdicts, Evidence& evidence) {
  SekiFinder{board, verdicts, evidence}.mark(evidence.seki);
}

}  // namespace ponnuki
