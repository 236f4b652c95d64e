#include "judge/borders.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

// A region this small is territory whatever the evidence says: its stones are what is in doubt.
constexpr std::size_t kNarrowRegion = 12;

// From this ownership on, a point that is not yet surrounded will become territory.
constexpr double kFrameworkFrom = 0.8;

class BorderFinder {
 public:
  BorderFinder(const Board& board, const Verdicts& verdicts, const Evidence& evidence)
      : board_{without_dead_stones(board, verdicts)}, dead_{verdicts.dead}, evidence_{evidence} {}

  Borders run() && {
    const auto is_empty = [&](Point point) { return board_[point] == Cell::empty; };
    for (const Points& region : regions(board_.size(), is_empty)) {
      const std::optional<Color> owner = board_.surrounder(region);
      if (owner && is_safe(region, *owner)) {
        for (const Point point : region) set(point, Ground::territory, owner);
      } else if (!owner && !can_yield_territory(region)) {
        for (const Point point : region) {
          set(point, evidence_.seki[point] ? Ground::seki : Ground::dame, {});
        }
      } else {
        for (const Point point : region) divide(point);
      }
    }
    return borders_;
  }

 private:
  void set(Point point, Ground ground, std::optional<Color> owner) {
    borders_.ground[point] = ground;
    borders_.owner[point] = owner;
  }

  bool is_safe(const Points& region, Color owner) const {
    double sum = 0;
    for (const Point point : region) {
      // A doubt beside dead stones is about them, and they have been judged.
      const bool is_by_dead =
          dead_[point] ||
          std::ranges::any_of(point.neighbours(), [&](Point near) { return dead_[near]; });
      sum += is_by_dead ? 1 : evidence_.ownership.of(owner, point);
    }
    return region.size() <= kNarrowRegion ||
           sum >= kTerritoryFrom * static_cast<double>(region.size());
  }

  bool is_expected(Color color, Point point) const {
    return evidence_.ownership.of(color, point) >= kFrameworkFrom &&
           !board_.touches(point, stone(opponent(color)));
  }

  // By one more stone, or because there is room in it.
  bool can_yield_territory(const Points& region) const {
    return std::ranges::any_of(region, [&](Point point) {
      const bool black = board_.touches(point, Cell::black);
      const bool white = board_.touches(point, Cell::white);
      if (black && white) return false;
      if (evidence_.seki[point]) return false;
      const auto is_gap = [&](Point near) { return board_[near] == Cell::empty; };
      const auto is_inner = [&](Point near) {
        return is_gap(near) && !board_.touches(near, black ? Cell::white : Cell::black);
      };
      return (!black && !white) || std::ranges::count_if(point.neighbours(), is_gap) == 1 ||
             std::ranges::any_of(point.neighbours(), is_inner);
    });
  }

  void divide(Point point) {
    for (const Color color : kColors) {
      if (is_expected(color, point)) return set(point, Ground::framework, color);
    }
    set(point, Ground::open, {});
  }

  Board board_;
  const PointMap<bool>& dead_;
  const Evidence& evidence_;
  Borders borders_;
};

}  // namespace

Borders find_borders(const Board& board, const Verdicts& verdicts, const Evidence& evidence) {
  return BorderFinder{board, verdicts, evidence}.run();
}

}  // namespace ponnuki
