#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/request.hpp"

// The arguments of Leela Zero's and KataGo's analysis commands.
namespace ponnuki::gtp {

struct AnalysisOptions {
  Request request;
  std::optional<Seconds> interval;
  int least_moves = 1;
  int most_moves = kMaxArea + 1;
  bool with_ownership = false;
  bool with_root_info = false;
};

AnalysisOptions read_analysis_options(std::span<const std::string> words, const Game& game);

}  // namespace ponnuki::gtp
