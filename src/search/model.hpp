#pragma once

#include <memory>
#include <string_view>

#include "playout/playout_policy.hpp"
#include "search/prior.hpp"
#include "search/weights.hpp"

namespace ponnuki {

// All that was learned from games. It never changes, so threads and engines can share one.
class Model {
 public:
  explicit Model(std::string_view weights_file);
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const PlayoutPolicy& playout_policy() const { return playout_policy_; }
  std::unique_ptr<Prior> make_prior() const;

 private:
  ShapeIndex shapes_;
  Weights weights_;
  PatternDictionary patterns_;
  PlayoutPolicy playout_policy_;
};

}  // namespace ponnuki
