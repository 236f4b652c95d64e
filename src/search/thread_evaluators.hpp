#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// An evaluator for each thread of a search. The first thread's is the caller's, already at the
// root.
class ThreadEvaluators {
 public:
  ThreadEvaluators(const Game& game, const SearchTask& task, Evaluator& first)
      : game_{game}, task_{task}, first_{first}, siblings_(task.threads) {}

  // Each thread makes its own, so one that finds no memory for it costs only its own share.
  Evaluator& operator[](int thread) {
    if (thread == 0) return first_;
    if (!siblings_[thread]) {
      std::unique_ptr<Evaluator> sibling = first_.sibling();
      sibling->set_root(game_, task_.color, task_.seed + thread);
      siblings_[thread] = std::move(sibling);
    }
    return *siblings_[thread];
  }

 private:
  const Game& game_;
  const SearchTask& task_;
  Evaluator& first_;
  std::vector<std::unique_ptr<Evaluator>> siblings_;
};

}  // namespace ponnuki
