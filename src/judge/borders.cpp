#include "judge/borders.hpp"

#include "rules/flood.hpp"

namespace ponnuki {
namespace {

// The ownership from which an unsurrounded point is expected to become territory, and below which
// a surrounded region is too wide to be called that.
constexpr double kFrameworkFrom = 0.7;
constexpr double kTerritoryFrom = 0.6;

// A region this small is territory whatever the playouts say: its stones are what is in doubt.
constexpr std::size_t kNarrowRegion = 12;

class BorderFinder {
 public:
  BorderFinder(const Board& board, const Verdicts& verdicts, const Survey& survey)
      : board_{without_dead_stones(board, verdicts)}, survey_{survey} {}

  Borders run() && {
    const auto is_empty = [&](Point point) { return board_[point] == Cell::empty; };
    for (const Points& region : regions(board_.size(), is_empty)) {
      const std::optional<Color> owner = board_.surrounder(region);
      if (owner && is_safe(region, *owner)) {
        for (const Point point : region) set(point, Ground::territory, owner);
      } else if (!owner && !can_yield_territory(region)) {
        for (const Point point : region) {
          set(point, survey_.ends_in_seki(point) ? Ground::seki : Ground::dame, {});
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
    borders_.open_points += ground == Ground::open ? 1 : 0;
  }

  bool is_safe(const Points& region, Color owner) const {
    double sum = 0;
    for (const Point point : region) sum += survey_.ownership().of(owner, point);
    return region.size() <= kNarrowRegion ||
           sum >= kTerritoryFrom * static_cast<double>(region.size());
  }

  bool is_expected(Color color, Point point) const {
    return survey_.ownership().of(color, point) >= kFrameworkFrom &&
           !board_.touches(point, stone(opponent(color)));
  }

  // By one more stone, or because there is room in it.
  bool can_yield_territory(const Points& region) const {
    return std::ranges::any_of(region, [&](Point point) {
      const bool black = board_.touches(point, Cell::black);
      const bool white = board_.touches(point, Cell::white);
      if (black && white) return false;
      if (survey_.ends_in_seki(point)) return false;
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
  const Survey& survey_;
  Borders borders_;
};

}  // namespace

Borders find_borders(const Board& board, const Verdicts& verdicts, const Survey& survey) {
  return BorderFinder{board, verdicts, survey}.run();
}

}  // namespace ponnuki
