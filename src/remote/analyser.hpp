#pragma once

#include <mutex>

#include "remote/engine.hpp"
#include "search/analyser.hpp"

namespace ponnuki::remote {

// Another program that knows kata-analyze. Threads may share it, and then take turns. Whatever goes
// wrong with it is an InputError.
class KataAnalyser final : public Analyser {
 public:
  explicit KataAnalyser(const Launch& launch);

  // Obeys the task's colour, budget, restrictions and stop.
  Analysis analyse(const Game& game, SearchTask task) override;

 private:
  Analysis listen(const Game& game, const SearchTask& task);
  void find_view();

  std::mutex mutex_;
  Engine engine_;
  std::optional<ByColor<bool>> is_reversed_;  // KataGo can be set to report for one side only.
  std::string loss_;                          // Why it can no longer be used.
};

// One report, taken to be from the view of `color`. Throws an InputError if it makes no sense.
Analysis read_analysis(std::string_view report, const Game& game, Color color);

}  // namespace ponnuki::remote
