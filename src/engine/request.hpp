#pragma once

#include "search/analyser.hpp"

namespace ponnuki {

// What one command wants of a search, beyond what the settings say.
struct Request {
  enum class Effort {
    usual,          // As the settings and any clock have it.
    repeatable,     // The same answer on every run, unless the settings ask for a time or threads.
    until_stopped,  // Only for an analysis.
    priors_only,    // Likewise. No search is made.
  };

  Color color = Color::black;
  Effort effort = Effort::usual;
  bool at_full_strength = false;           // By tree search, whatever the level and the player.
  std::optional<std::uint64_t> seed = {};  // For a repeatable effort.
  std::vector<Restriction> restrictions = {};
  bool cleanup = false;
  std::stop_token stop = {};
  Observer observer = {};
};

}  // namespace ponnuki
