#pragma once

#include <atomic>
#include <functional>

#include "search/analyser.hpp"

namespace ponnuki {

// Shares out a task's visits among threads, and says when they must end.
class Pacer {
 public:
  explicit Pacer(const SearchTask& task)
      : task_{task}, start_{task.clock()}, last_report_{start_} {}

  // Calls work(0) on this thread and work(1), work(2)... on the task's other threads, and waits for
  // them. If the system has no more threads or memory to give, some of those are left out.
  void run_threads(const std::function<void(int)>& work);

  // Any thread: may it make one more visit?
  bool claim();
  void finish() { finished_.store(true, std::memory_order_relaxed); }
  bool is_finished() const { return finished_.load(std::memory_order_relaxed); }

  // The calling thread only, between its visits. Ends the search at a stop or a hard limit.
  void tick();
  Seconds elapsed() const { return now_ - start_; }
  bool is_past_usual_time() const { return task_.budget.usual && elapsed() >= *task_.budget.usual; }

  // True once in each of the observer's intervals.
  bool take_report_turn();

 private:
  const SearchTask& task_;
  Seconds start_;
  Seconds now_ = start_;
  Seconds last_report_;

  // On a cache line of their own, since the times above change with every visit.
  alignas(64) std::atomic<int> claimed_ = 0;
  std::atomic<bool> finished_ = false;
};

}  // namespace ponnuki
