#pragma once

#include <deque>
#include <functional>
#include <span>
#include <unordered_map>

#include "solver/allowance.hpp"
#include "solver/proof_table.hpp"

namespace ponnuki {

// Improves the merits of the branches after this line from the root, at some cost.
using Adviser = std::function<void(std::span<const Point> line, std::span<Branch> branches)>;

// Depth-first proof-number search (Nagai's df-pn) with relevance zones: a move that is refuted
// without a look at where it was played refutes all others outside that zone.
class ProofSearch {
 public:
  explicit ProofSearch(Fight& fight, Adviser adviser = {});

  // For the fight's present position, whose side to move has this many more ko threats than the
  // other. It goes on from where earlier runs stopped.
  ProofStatus run(int threats, Allowance& allowance);

  const ProofStatus* known(std::uint64_t key, int threats) const {
    return table_.find(key, threats);
  }

  // The winner's moves against the most stubborn ones, as far as the table still has them.
  Points main_line(int threats);

 private:
  struct Child {
    Branch branch;
    ProofStatus status;  // From the opponent's view.
    bool is_live = true;
  };

  struct Frame {
    std::uint64_t key;
    std::uint64_t line_key;
    int threats;
    Spots banned;  // A ko that the side to move has no threat for.
    std::vector<Child> children;
  };

  ProofStatus visit(std::uint64_t key, int threats, ProofNumbers limits);
  void charge(std::size_t effort);
  void expand(Frame& frame, int work);
  std::optional<ProofStatus> recall(const Frame& frame, const Branch& branch) const;
  ProofStatus sum_up(Frame& frame) const;
  Spots zone_before(const Child& child) const;
  void descend(Frame& frame, const ProofStatus& sum, ProofNumbers limits);
  void remember(const Frame& frame, ProofStatus& status);
  void take_advice(std::uint64_t key);

  Fight& fight_;
  Adviser adviser_;
  Allowance* allowance_ = nullptr;
  std::size_t unpaid_effort_ = 0;
  ProofTable table_;
  std::deque<Frame> frames_;
  Points line_;
  std::vector<Branch> branches_;
  std::unordered_map<std::uint64_t, std::vector<float>> advice_;
};

}  // namespace ponnuki
