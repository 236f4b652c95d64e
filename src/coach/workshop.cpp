#include "coach/workshop.hpp"

#include <atomic>
#include <future>

#include "base/error.hpp"

namespace ponnuki {

Workshop::Workshop(const ReviewTask& task, const SearchMeans& means, const Evaluator& evaluator,
                   const HumanPolicy& people)
    : task_{task} {
  for (int thread = 0; thread < task.threads; ++thread) {
    examiners_.emplace_back(evaluator, people, means);
  }
}

void Workshop::run(const std::vector<std::size_t>& moves, double share_done, const Job& job) {
  std::atomic<std::size_t> next = 0;
  const auto work_as = [&](std::size_t thread) {
    for (std::size_t at = 0; (at = next++) < moves.size() && !task_.means.stop.stop_requested();) {
      if (thread == 0 && task_.progress) {
        task_.progress(std::lerp(share_done_, share_done,
                                 static_cast<double>(at) / static_cast<double>(moves.size())));
      }
      job(moves[at], examiners_[thread]);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t thread = 1; thread < std::min(examiners_.size(), moves.size()); ++thread) {
    helpers.push_back(std::async(std::launch::async, work_as, thread));
  }
  work_as(0);
  for (std::future<void>& helper : helpers) helper.get();
  share_done_ = share_done;
  if (task_.means.stop.stop_requested()) throw InputError{"interrupted"};
}

void Workshop::search(const std::vector<std::size_t>& moves, double share_done, const Job& job) {
  std::atomic<bool> has_failed = !failure_.empty();
  run(moves, share_done, [&](std::size_t move, Examiner& examiner) {
    try {
      if (!has_failed) job(move, examiner);
    } catch (const InputError& error) {
      if (!has_failed.exchange(true)) failure_ = error.what();
    }
  });
}

}  // namespace ponnuki
