#pragma once

#include <deque>

#include "coach/review.hpp"

namespace ponnuki {

// Shares the jobs of a review among threads. Each job writes only to what belongs to its own move,
// so the number of threads changes nothing.
class Workshop {
 public:
  using Job = std::function<void(std::size_t move, Examiner&)>;

  Workshop(const ReviewTask& task, const SearchMeans& means, const Evaluator& evaluator,
           const HumanPolicy& people);

  // Brings the progress up to `share_done`. Throws an InputError if the review is stopped.
  void run(const std::vector<std::size_t>& moves, double share_done, const Job& job);

  // For jobs that need the analyser. Once it has failed, the rest of them are left out.
  void search(const std::vector<std::size_t>& moves, double share_done, const Job& job);
  const std::string& failure() const { return failure_; }

  Examiner& examiner() { return examiners_.front(); }

 private:
  const ReviewTask& task_;
  std::deque<Examiner> examiners_;
  double share_done_ = 0;
  std::string failure_;
};

}  // namespace ponnuki
