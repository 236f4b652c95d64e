#include "lab/heuristic/examples.hpp"

#include <algorithm>
#include <unordered_set>

#include "network/exponential.hpp"
#include "solver/life_fight.hpp"
#include "solver/proof_search.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kProblemsOfRun = 10;
constexpr int kNodesOfProblem = 600;

class Collector {
 public:
  Collector(const Layout& layout, const Heuristic& heuristic, Random& random,
            std::vector<Example>& examples)
      : layout_{layout},
        random_{random},
        examples_{examples},
        fight_{layout,
               {layout.first_stones(), {}, layout.attacker()},
               layout.attacker(),
               false,
               heuristic} {}

  void run() {
    for (int problem = 0; problem < kProblemsOfRun && !fight_.leaf(); ++problem) {
      if (random_.below(2) == 0) fight_.play(kPass);
      Allowance allowance{kNodesOfProblem};
      const auto [win, loss] = search_.run(0, allowance).numbers;
      gather();
      if (win < loss) fight_.play(kPass);
      fight_.play(plausible_move());
    }
  }

 private:
  std::vector<Branch> branches() const {
    std::vector<Branch> listed;
    fight_.list_branches(listed);
    std::erase_if(listed, [](const Branch& branch) { return branch.retakes_ko; });
    return listed;
  }

  Point plausible_move() {
    const std::vector<Branch> listed = branches();
    std::vector<float> weights;
    weights.reserve(listed.size());
    for (const Branch& branch : listed) weights.push_back(exponential(branch.merit * 0.7F));
    return listed.empty() ? kPass : listed[random_.weighted(weights)].move;
  }

  // From all that the search has been to. Positions that took little work are plenty, and teach
  // little.
  void gather() {
    const ProofStatus* finding = search_.known(fight_.key(), 0);
    if (finding == nullptr || fight_.leaf()) return;
    const std::vector<Branch> listed = branches();
    if (finding->numbers.is_solved() && random_.below(6) < finding->work) take(*finding, listed);
    for (const Branch& branch : listed) {
      const ProofStatus* next = search_.known(branch.key, 0);
      if (next == nullptr || !seen_.insert(branch.key).second) continue;
      fight_.play(branch.move);
      gather();
      fight_.undo();
    }
  }

  void take(const ProofStatus& finding, const std::vector<Branch>& listed) {
    const Position& position = fight_.position();
    const Chains chains{layout_, position, layout_.all()};
    const ShapeFeatures features{layout_, position, chains, fight_.last_stone()};
    Example example{{features.of_position().begin(), features.of_position().end()},
                    finding.numbers.is_won(),
                    {}};
    for (const Branch& branch : example.is_won ? std::span{listed} : std::span<const Branch>{}) {
      if (branch.move.is_pass()) {
        example.moves.push_back(features.of_pass());
      } else {
        const int spot = *layout_.spot(branch.move).begin();
        example.moves.push_back(features.of_move(spot, chains.effect(spot)));
      }
      if (branch.move == finding.move) std::swap(example.moves.front(), example.moves.back());
    }
    examples_.push_back(std::move(example));
  }

  const Layout& layout_;
  Random& random_;
  std::vector<Example>& examples_;
  LifeFight fight_;
  ProofSearch search_{fight_};
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

void collect_examples(const Board& board, const Region& region, const Heuristic& heuristic,
                      Random& random, std::vector<Example>& examples) {
  const Layout layout{board, region};
  Collector{layout, heuristic, random, examples}.run();
}

}  // namespace ponnuki::lab
