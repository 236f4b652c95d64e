#include "judge/group_reading.hpp"

#include "rules/flood.hpp"
#include "solver/capture_fight.hpp"
#include "solver/life_solver.hpp"
#include "solver/races.hpp"
#include "tactics/benson.hpp"

namespace ponnuki {
namespace {

// A quick look at each group says whether the evidence may be wrong about it. Only then is it read.
constexpr int kNodesOfLook = 1500;
constexpr int kNodesOfGroup = 100'000;
constexpr int kNodesOfBoard = 130'000;
constexpr int kMostEmptyPoints = 36;
constexpr int kPointsOfCheapNode = 14;
constexpr double kUnsureBelow = 0.75;

using Goal = LifeSolver::Goal;

class GroupReader {
 public:
  GroupReader(const Game& game, const Evidence& evidence, const OutOfTime& out_of_time)
      : game_{game},
        board_{game.board()},
        evidence_{evidence},
        allowance_{kNodesOfBoard, out_of_time},
        out_of_time_{out_of_time} {
    for (const Color color : kColors) {
      const PointMap<bool> proved = unconditional_area(board_, color, game.rules().suicide);
      for (const Point point : board_.size().points()) is_decided_[point] |= proved[point];
    }
  }

  // The largest first, since the stones inside a group share or reverse its fate.
  Evidence run() && {
    Allowance for_races{kNodesOfRaces, out_of_time_};
    for (const LongRace& race : long_races(board_, evidence_)) read(race, for_races);
    std::vector<Points> chains = board_.chains_largest_first();
    for (const Points& chain : chains) {
      if (allowance_.is_spent() || (out_of_time_ && out_of_time_())) break;
      if (!is_decided_[chain.front()]) read(chain);
    }
    for (const Region& region : dead_by_ko_) {
      if (has_lasting_ko_threat(region)) {
        set_seki(region, region.group, inner_chains(region));
      } else {
        set_dead(region);
      }
    }
    return evidence_;
  }

 private:
  bool is_doomed(const Points& stones) const { return evidence_.is_doomed(board_, stones); }

  bool is_unsure(const Points& stones) const {
    return std::abs(evidence_.safety(board_, stones)) < kUnsureBelow;
  }

  // Only whether the chain can lose. If not, it is read like any other, and may be in seki.
  void read(const LongRace& race, Allowance& allowance) {
    const Region& region = race.region;
    const Color attacker = opponent(region.defender);
    LifeSolver solver{game_, region};
    const ProofStatus attack = solver.probe(attacker, allowance);
    if (!attack.numbers.is_won()) return;
    const ProofStatus defence = solver.probe(region.defender, allowance);
    if (defence.numbers.is_won()) {
      set_unsettled(region, attack, defence);
      for (const Point stone : region.group) is_decided_[stone] = true;
    } else if (defence.numbers.is_lost() && !defence.caveats.ko) {
      set_dead(region);
      set_owner(race.rival, attacker);
    }
  }

  void read(const Points& chain) {
    std::optional<Region> region = find_region(board_, {chain.front()}, evidence_);
    if (!region) return;
    if (is_doomed(chain)) region->group = chain;
    for (const Point stone : region->group) {
      is_decided_[stone] |= evidence_.ownership.of(region->defender, stone) > 0;
    }
    if (region->empty_points > kMostEmptyPoints) return;
    LifeSolver solver{game_, *region};
    is_doomed(chain) ? look_for_life(solver) : look_for_death(solver);
  }

  // A node takes longer in a wide region, where a proof is also less likely.
  ProofStatus probe(LifeSolver& solver, Color first, int nodes, Goal goal = Goal::capture) {
    const int cost = 1 + solver.region().empty_points / kPointsOfCheapNode;
    Allowance share{allowance_, std::min<std::int64_t>(nodes, allowance_.left()) / cost};
    const std::int64_t granted = share.left();
    const ProofStatus finding = solver.probe(first, share, goal);
    allowance_.spend((granted - share.left()) * (cost - 1));
    return finding;
  }

  void look_for_death(LifeSolver& solver) {
    const Region& region = solver.region();
    const Color attacker = opponent(region.defender);
    ProofStatus attack = probe(solver, attacker, kNodesOfLook);
    if (attack.numbers.win < attack.numbers.loss || is_unsure(region.group)) {
      attack = probe(solver, attacker, kNodesOfGroup / 2);
    }
    if (attack.numbers.is_lost()) look_for_seki(solver, attack);
    if (!attack.numbers.is_won()) return;
    const ProofStatus defence = probe(solver, region.defender, kNodesOfGroup);
    if (defence.numbers.is_won()) set_unsettled(region, attack, defence);
    if (defence.numbers.is_lost()) return condemn(region, defence);
    // Stones that can be killed get the benefit of the doubt only if they can live without a ko.
    const bool can_live = defence.numbers.is_won() && !defence.caveats.ko;
    const bool is_in_doubt = evidence_.safety(board_, region.group) < -Evidence::kDeadBelow;
    if (is_in_doubt && !can_live && !attack.caveats.ko && !is_held_by_the_dead(region)) {
      set_owner(region.group, attacker);
    }
  }

  // Stones that are dead themselves kill nothing, unless they were read too and are the fewer.
  bool is_held_by_the_dead(const Region& region) const {
    const auto is_attacker = [&](Point point) {
      return board_[point] == stone(opponent(region.defender));
    };
    return std::ranges::any_of(adjacent(region.group, is_attacker), [&](Point point) {
      const Points chain = board_.chain(point);
      const bool is_read = region.inside[point] && chain.size() < region.group.size();
      return !is_read && is_doomed(chain);
    });
  }

  void condemn(const Region& region, const ProofStatus& defence) {
    if (is_held_by_the_dead(region)) return;
    if (defence.caveats.ko && game_.rules().dead_stones != DeadStones::confirmed) {
      dead_by_ko_.push_back(region);
    } else {
      set_dead(region);
    }
  }

  // Getting out is no proof of life: the evidence knows better what waits outside.
  void look_for_life(LifeSolver& solver) {
    const Region& region = solver.region();
    const ProofStatus defence =
        probe(solver, region.defender,
              kNodesOfLook / 4 * std::min(static_cast<int>(region.group.size()), 4));
    if (defence.numbers.is_lost() && region.group.size() > 3) {
      for (const Point stone : region.group) found_no_life_[stone] = !defence.caveats.ko;
      if (region.is_enclosed) condemn(region, defence);
    }
    if (!defence.numbers.is_won() || defence.caveats.escape) return;
    const ProofStatus attack = probe(solver, opponent(region.defender), kNodesOfGroup / 2);
    if (attack.numbers.is_won()) set_unsettled(region, attack, defence);
    if (!attack.numbers.is_lost() || attack.caveats.escape) return;
    set_owner(region.group, region.defender);
    look_for_seki(solver, attack);
  }

  void look_for_seki(LifeSolver& solver, const ProofStatus& attack) {
    const Region& region = solver.region();
    if (!attack.caveats.stalemate) return;
    const ProofStatus spoiling = probe_eyes(solver, opponent(region.defender));
    if (!spoiling.numbers.is_won()) return;
    if (const ProofStatus defence = probe_eyes(solver, region.defender); defence.numbers.is_won()) {
      // It is a seki only if the attacker gets the next move.
      set_unsettled(region, spoiling, defence);
      for (const Point point : board_.size().points()) {
        evidence_.seki[point] &= !region.inside[point];
      }
      return;
    }
    std::vector<Points> partners = inner_chains(region);
    std::erase_if(partners, [&](const Points& chain) { return !holds_in_seki(chain, region); });
    if (partners.empty()) return;
    const Points safe = covered_stones(game_, region, [&](LifeSolver& chain) {
      return probe(chain, opponent(region.defender), kNodesOfGroup / 4).numbers.is_lost();
    });
    if (!safe.empty()) set_seki(region, safe, partners);
  }

  // A stone or two in an eye are dead, unless the group would simply live without them.
  bool holds_in_seki(const Points& chain, const Region& region) {
    if (found_no_life_[chain.front()]) return false;
    if (chain.size() > 2 || !is_doomed(chain)) return true;
    std::vector<Placement> removal;
    for (const Point point : chain) removal.push_back({point, Cell::empty});
    Game without = game_;
    without.set_up(removal, game_.to_move());
    LifeSolver freed{without, region};
    return probe_eyes(freed, opponent(region.defender)).numbers.is_lost();
  }

  ProofStatus probe_eyes(LifeSolver& solver, Color first) {
    return probe(solver, first, kNodesOfGroup / 4, Goal::two_eyes);
  }

  // The attacker's chains that touch the group, and have no liberty or eye of their own outside.
  std::vector<Points> inner_chains(const Region& region) const {
    std::vector<Points> chains;
    PointMap<bool> seen{};
    const Cell attacker = stone(opponent(region.defender));
    const auto is_attacker = [&](Point point) { return board_[point] == attacker; };
    Points reach = board_.liberties(region.group);
    reach.insert(reach.end(), region.group.begin(), region.group.end());
    for (const Point point : adjacent(reach, is_attacker)) {
      if (seen[point] || !region.inside[point]) continue;
      const Points chain = flood(point, is_attacker, seen);
      const auto leads_out = [&](Point liberty) {
        return std::ranges::any_of(liberty.neighbours(), [&](Point near) {
          return !region.inside[near] && (board_[near] == Cell::empty || is_attacker(near));
        });
      };
      if (chain.size() > 3 || std::ranges::none_of(board_.liberties(chain), leads_out)) {
        chains.push_back(chain);
      }
    }
    return chains;
  }

  // Filling a shared liberty of a seki elsewhere threatens the attacker's stones there.
  bool has_lasting_ko_threat(const Region& region) const {
    return std::ranges::any_of(board_.all(stone(region.defender)), [&](Point point) {
      return evidence_.seki[point] && !region.inside[point] && !is_dead_by_ko(point);
    });
  }

  bool is_dead_by_ko(Point stone) const {
    return std::ranges::any_of(dead_by_ko_,
                               [&](const Region& region) { return region.inside[stone]; });
  }

  void set_owner(const Points& points, Color owner) {
    for (const Point point : points) {
      evidence_.ownership.black[point] = static_cast<float>(sign(owner));
      evidence_.seki[point] = false;
      is_decided_[point] = true;
    }
  }

  void set_dead(const Region& region) {
    const Color attacker = opponent(region.defender);
    Points lost = region.group;
    for (const Point point : board_.all(Cell::empty)) {
      if (region.inside[point] && !region.fringe[point]) lost.push_back(point);
    }
    set_owner(lost, attacker);
    for (const Points& chain : inner_chains(region)) {
      if (chain.size() < region.group.size()) set_owner(chain, attacker);
    }
  }

  void set_seki(const Region& region, Points members, const std::vector<Points>& partners) {
    set_owner(members, region.defender);
    for (const Points& chain : partners) {
      set_owner(chain, opponent(region.defender));
      members.insert(members.end(), chain.begin(), chain.end());
      for (const Point liberty : board_.liberties(chain)) {
        if (board_.touches(liberty, stone(region.defender))) members.push_back(liberty);
      }
    }
    for (const Point point : members) evidence_.seki[point] = true;
  }

  void set_unsettled(const Region& region, const ProofStatus& attack, const ProofStatus& defence) {
    evidence_.unsettled.push_back({region.defender, region.group, attack.move, defence.move});
  }

  const Game& game_;
  const Board& board_;
  Evidence evidence_;
  Allowance allowance_;
  const OutOfTime& out_of_time_;
  PointMap<bool> is_decided_{};
  PointMap<bool> found_no_life_{};  // The stones inside such a group are not in seki with it.
  std::vector<Region> dead_by_ko_;  // They wait until every seki is known.
};

}  // namespace

Evidence read_groups(const Game& game, const Evidence& evidence, const OutOfTime& out_of_time) {
  return GroupReader{game, evidence, out_of_time}.run();
}

bool is_read_dead(const Game& game, Point stone, const Evidence& evidence,
                  const OutOfTime& out_of_time) {
  const std::optional<Region> region = find_region(game.board(), {stone}, evidence);
  Allowance allowance{kNodesOfGroup / 4, out_of_time};
  return region && LifeSolver{game, *region}.probe(region->defender, allowance).numbers.is_lost();
}

// A seki hangs on eye shapes, which only a reading of every move sees. Other chains may have too
// much room for that, and need only keep their liberties.
bool is_read_safe(const Game& game, Point stone, const Evidence& evidence,
                  const OutOfTime& out_of_time) {
  const Color attacker = opponent(color_of(game.board()[stone]));
  Allowance allowance{kNodesOfGroup, out_of_time};
  if (const std::optional<Region> region = find_chain_region(game.board(), stone, evidence)) {
    Allowance share{allowance, kNodesOfGroup - kNodesOfLook};
    const Success attack = LifeSolver{game, *region}.solve(attacker, share).reading.success;
    if (attack != Success::unknown) return attack == Success::fails;
  }
  const auto is_in_seki = [&](Point point) { return evidence.seki[point]; };
  if (std::ranges::any_of(game.board().chain(stone), is_in_seki)) return false;
  Allowance share{allowance, kNodesOfLook};
  return CaptureFight{FastBoard{game, attacker}, {stone}}.read(share).success == Success::fails;
}

}  // namespace ponnuki
