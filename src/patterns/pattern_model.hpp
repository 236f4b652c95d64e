#pragma once

#include <memory>
#include <string_view>

#include "patterns/prior.hpp"
#include "patterns/weights.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {

// All that was learned from games. It never changes, so threads and engines can share one.
class PatternModel {
 public:
  explicit PatternModel(std::string_view weights_file);
  PatternModel(const PatternModel&) = delete;
  PatternModel& operator=(const PatternModel&) = delete;

  const PlayoutPolicy& playout_policy() const { return playout_policy_; }
  std::unique_ptr<Prior> make_prior() const;

 private:
  ShapeIndex shapes_;
  Weights weights_;
  PatternDictionary patterns_;
  PlayoutPolicy playout_policy_;
};

}  // namespace ponnuki
