#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/thinker.hpp"

// The arguments and the reports of Leela Zero's and KataGo's analysis commands.
namespace ponnuki::gtp {

enum class Dialect { leela, kata };

struct AnalysisOptions {
  Request request;
  std::optional<Seconds> interval;
  int least_moves = 1;
  int most_moves = kMaxArea + 1;
  bool with_ownership = false;
  bool with_root_info = false;
};

AnalysisOptions read_analysis_options(std::span<const std::string> words, const Game& game);

std::string format_analysis(const Analysis& analysis, BoardSize size, Dialect dialect,
                            const AnalysisOptions& options);

}  // namespace ponnuki::gtp
