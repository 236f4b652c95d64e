#include "solver/region.hpp"

#include "board/dead_shapes.hpp"
#include "rules/flood.hpp"
#include "solver/layout.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

constexpr int kMostEmptyPoints = 48;
constexpr int kMostEnclosedPoints = 26;
constexpr int kCrampedSpace = 10;
constexpr int kFar = 9;
constexpr int kMargin = 2;
constexpr int kCrawl = 3;  // Along the second line.
constexpr int kSlide = 5;  // Along the first.
constexpr std::size_t kLargestPocket = 6;
constexpr int kRoundsOfWeakChains = 3;
constexpr int kOpenPointsOfHaven = 5;
constexpr std::size_t kHalfLibertiesOfWall = 6;
constexpr double kSureOwnership = 0.8;  // Of the evidence.
constexpr double kLooksLost = -0.5;

class RegionFinder {
 public:
  // A friendly chain that the evidence rates at `haven_from` or more is no part of the group.
  RegionFinder(const Board& board, Color defender, const Evidence& evidence, double haven_from)
      : board_{board},
        evidence_{evidence},
        points_{board.size().points()},
        chains_{board.chains()},
        own_{stone(defender)},
        enemy_{stone(opponent(defender))},
        haven_from_{haven_from},
        unconditional_{unconditional_area(board, Color::black, Suicide::always),
                       unconditional_area(board, Color::white, Suicide::always)},
        region_{defender, {}} {}

  Region run(const Points& stones) && {
    region_.group = board_.chain(stones.front());
    const Points space = space_of(region_.group, {});
    if (count_empty(space) <= kMostEnclosedPoints) {
      take_enclosure(space);
    } else {
      take_surroundings();
    }
    near_ = region_.inside;
    for (const Point stone : std::span{stones}.subspan(1)) take_rival(board_.chain(stone));
    for (int round = 0; round < kRoundsOfWeakChains && take_weak_chains(); ++round) {
    }
    take_pockets(region_.inside);
    if (count_empty(space) > kMostEnclosedPoints) take_fringe();
    describe_border();
    return region_;
  }

 private:
  int count_empty(const Points& points) const {
    return static_cast<int>(
        std::ranges::count_if(points, [&](Point point) { return board_[point] == Cell::empty; }));
  }

  void take(const Points& points) {
    for (const Point point : points) region_.inside[point] = true;
  }

  // All that a chain could be joined to, but for the points that are `closed`.
  Points space_of(const Points& chain, PointMap<bool> closed) const {
    const Cell cell = board_[chain.front()];
    return flood(
        chain.front(),
        [&](Point point) { return board_[point] == cell || board_[point] == Cell::empty; }, closed);
  }

  // Steps over empty points.
  PointMap<int> distances_from(Points queue) const {
    PointMap<int> distance;
    distance.fill(kFar);
    for (const Point point : queue) distance[point] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Point point = queue[next];
      for (const Point near : point.neighbours()) {
        if (board_[near] != Cell::empty || distance[near] <= distance[point] + 1) continue;
        distance[near] = distance[point] + 1;
        queue.push_back(near);
      }
    }
    return distance;
  }

  bool is_in_the_open(Point point) const {
    return board_[point] == Cell::empty && board_.size().line(point) >= 3 &&
           !board_.touches(point, enemy_);
  }

  bool is_haven(const Points& chain) const {
    const double safety = evidence_.safety(board_, chain);
    if (safety >= haven_from_) return true;
    PointMap<bool> seen{};
    const PointMap<int> distance = distances_from(chain);
    const auto is_run = [&](Point point) {
      return distance[point] == 0 || (distance[point] <= 3 && is_in_the_open(point));
    };
    return safety > 0 && count_empty(flood(chain.front(), is_run, seen)) >= kOpenPointsOfHaven;
  }

  void take_enclosure(const Points& space) {
    take(space);
    core_ = region_.inside;
    for (const Point point : space) {
      if (board_[point] != own_ || contains(region_.group, point)) continue;
      const Points chain = board_.chain(point);
      if (unconditional_[region_.defender][point] ||
          evidence_.safety(board_, chain) >= haven_from_) {
        continue;
      }
      region_.group.insert(region_.group.end(), chain.begin(), chain.end());
    }
  }

  // The group is whatever is within a jump. Its region reaches to where it would be blocked.
  void take_surroundings() {
    PointMap<int> distance;
    PointMap<bool> judged{};
    for (std::size_t size = 0; size != region_.group.size();) {
      size = region_.group.size();
      distance = distances_from(region_.group);
      for (const Point point : points_) {
        const auto links = [&](Point near) {
          return distance[near] == 1 || (distance[near] == 2 && !board_.touches(near, enemy_));
        };
        if (board_[point] != own_ || distance[point] == 0 || judged[point] ||
            std::ranges::none_of(point.neighbours(), links)) {
          continue;
        }
        const Points chain = board_.chain(point);
        for (const Point stone : chain) judged[stone] = true;
        if (!is_haven(chain)) region_.group.insert(region_.group.end(), chain.begin(), chain.end());
      }
    }

    Points outer;
    for (const Points& chain : chains_) {
      const auto is_far = [&](Point liberty) { return distance[liberty] > 2; };
      if (board_[chain.front()] == enemy_ && std::ranges::any_of(board_.liberties(chain), is_far)) {
        outer.insert(outer.end(), chain.begin(), chain.end());
      }
    }
    const PointMap<int> from_enemy = distances_from(outer);
    for (const Point point : points_) {
      core_[point] =
          distance[point] <= 1 || (distance[point] <= 3 && distance[point] < from_enemy[point]);
    }
    take_pockets(core_);
    for (const Point point : points_) {
      region_.inside[point] = core_[point] || distance[point] <= kMargin;
    }
    distance_ = distance;
  }

  // Room to crawl and to turn a corner along the edge, and for the attacker to block.
  void take_fringe() {
    for (const Point point : points_) {
      const int line = board_.size().line(point);
      const int reach = line == 1 ? kSlide : (line == 2 ? kCrawl : kMargin);
      if (region_.inside[point] || distance_[point] > reach) continue;
      region_.inside[point] = region_.fringe[point] = true;
    }
  }

  // Small empty areas that the set cuts off from the rest.
  void take_pockets(PointMap<bool>& set) const {
    const auto is_left = [&](Point point) { return board_[point] == Cell::empty && !set[point]; };
    for (const Points& pocket : regions(board_.size(), is_left)) {
      const auto is_gap = [&](Point near) { return set[near] && board_[near] != enemy_; };
      if (pocket.size() > kLargestPocket || adjacent(pocket, is_gap).empty()) continue;
      for (const Point point : pocket) set[point] = true;
    }
  }

  Points outer_liberties(const Points& chain) const {
    Points liberties = board_.liberties(chain);
    std::erase_if(liberties, [&](Point point) { return core_[point]; });
    return liberties;
  }

  bool is_unconditional(Point stone) const {
    return unconditional_[color_of(board_[stone])][stone];
  }

  bool is_cramped(const Points& chain) const {
    return count_empty(space_of(chain, core_)) <= kCrampedSpace;
  }

  // Or none. Captives inside it belong to the eye.
  bool has_one_eye(const Points& chain) const {
    PointMap<bool> seen = core_;
    for (const Point stone : chain) seen[stone] = true;
    const Points liberties = outer_liberties(chain);
    const Points eye = flood(
        liberties.front(), [&](Point point) { return board_[point] != Cell::edge; }, seen);
    return eye.size() <= kLargestDeadShape &&
           std::ranges::all_of(liberties, [&](Point liberty) { return contains(eye, liberty); });
  }

  // Whether nothing that happens in the region is likely to harm it.
  bool is_safe(const Points& chain) const {
    if (is_unconditional(chain.front())) return true;
    if (evidence_.seki[chain.front()]) return false;
    const Points liberties = outer_liberties(chain);
    const double safety = evidence_.safety(board_, chain);
    if (safety < (board_[chain.front()] == own_ ? 0 : kLooksLost)) return false;
    if (is_cramped(chain)) {
      // However sure the evidence, stones that the region swallows are part of the fight, and so
      // are those with room for one eye.
      const auto is_outside = [&](Point liberty) { return !region_.inside[liberty]; };
      return liberties.size() >= 2 && safety >= kSureOwnership &&
             std::ranges::any_of(liberties, is_outside) && !has_one_eye(chain);
    }
    const auto is_backed = [&](Point liberty) {
      return std::ranges::any_of(liberty.neighbours(), [&](Point near) {
        return board_[near] == board_[chain.front()] && !contains(chain, near) &&
               outer_liberties(board_.chain(near)).size() >= 3;
      });
    };
    // A liberty that the defender can get at counts half.
    Points remote = liberties;
    std::erase_if(remote, [&](Point liberty) { return near_[liberty]; });
    return liberties.size() + remote.size() + (std::ranges::any_of(remote, is_backed) ? 2 : 0) >=
           kHalfLibertiesOfWall;
  }

  bool is_safe_beyond_doubt(const Points& chain) const {
    return is_unconditional(chain.front()) ||
           (!is_cramped(chain) && outer_liberties(chain).size() >= 4 &&
            evidence_.safety(board_, chain) > 0);
  }

  void take_rival(const Points& chain) {
    take(chain);
    take(board_.liberties(chain));
    if (const Points space = space_of(chain, core_); count_empty(space) <= 2 * kCrampedSpace) {
      take(space);
    }
  }

  std::vector<Points> bordering_chains() const {
    std::vector<Points> chains = chains_;
    std::erase_if(chains, [&](const Points& chain) {
      return region_.inside[chain.front()] ||
             adjacent(chain, [&](Point near) { return region_.inside[near]; }).empty();
    });
    return chains;
  }

  void take_weak_chain(const Points& chain) {
    take(chain);
    if (is_cramped(chain)) return take(space_of(chain, core_));
    const Points liberties = board_.liberties(chain);
    take(liberties);
    if (board_[chain.front()] == own_) return;
    // The attacker's stones are safe once they touch the outside, so lost ones need room to run in.
    const double safety = evidence_.safety(board_, chain);
    region_.has_fugitive |= safety < kLooksLost;
    if (safety < -kSureOwnership) {
      take(adjacent(liberties, [&](Point near) { return board_[near] == Cell::empty; }));
    }
  }

  bool take_weak_chains() {
    std::vector<Points> weak = bordering_chains();
    // Beyond the core, only a chain that is short of liberties anyway is worth a look.
    std::erase_if(weak, [&](const Points& chain) {
      const auto is_contested = [&](Point near) {
        return core_[near] || (region_.inside[near] && is_stone(board_[near]));
      };
      return is_safe(chain) ||
             (adjacent(chain, is_contested).empty() && board_[chain.front()] == enemy_ &&
              board_.liberties(chain).size() > 2);
    });
    for (const Points& chain : weak) take_weak_chain(chain);
    return !weak.empty();
  }

  void describe_border() {
    region_.is_enclosed = true;
    for (const Points& chain : bordering_chains()) {
      const bool is_firm = is_safe_beyond_doubt(chain);
      region_.is_enclosed &= is_firm;
      region_.leans_on_friends |= !is_firm && board_[chain.front()] == own_;
      for (const Point point : chain) region_.exits[point] = board_[point] == own_;
    }
    Points inside = points_;
    std::erase_if(inside, [&](Point point) { return !region_.inside[point]; });
    region_.empty_points = count_empty(inside);
    const auto is_outside = [&](Point near) {
      return board_[near] == Cell::empty && !region_.inside[near];
    };
    for (const Point point : adjacent(inside, is_outside)) {
      region_.is_enclosed = false;
      // A group that has crawled so far has made room for eyes, or got round the end of the wall.
      const bool ends_crawl = board_.size().line(point) == 2 && distance_[point] == kCrawl + 1;
      region_.exits[point] =
          ends_crawl || (is_in_the_open(point) &&
                         evidence_.ownership.of(region_.defender, point) > -kSureOwnership);
    }
  }

  const Board& board_;
  const Evidence& evidence_;
  Points points_;
  std::vector<Points> chains_;
  Cell own_;
  Cell enemy_;
  double haven_from_;
  ByColor<PointMap<bool>> unconditional_;
  PointMap<bool> core_{};  // What the group has to itself, or contests directly.
  PointMap<bool> near_{};  // The core and a margin.
  PointMap<int> distance_{};
  Region region_;
};

}  // namespace

std::optional<Region> find_region(const Board& board, const Points& stones,
                                  const Evidence& evidence) {
  const Color defender = color_of(board[stones.front()]);
  const double own_safety = evidence.safety(board, board.chain(stones.front()));
  for (const double haven_from : {std::max(kSureOwnership, own_safety + 0.5), 0.5}) {
    const Region region = RegionFinder{board, defender, evidence, haven_from}.run(stones);
    if (region.empty_points <= kMostEmptyPoints && Layout::can_hold(board, region)) return region;
  }
  return std::nullopt;
}

std::optional<Region> find_chain_region(const Board& board, Point stone, const Evidence& evidence) {
  std::optional<Region> region = find_region(board, {stone}, evidence);
  if (region) region->group = board.chain(stone);
  return region;
}

}  // namespace ponnuki
