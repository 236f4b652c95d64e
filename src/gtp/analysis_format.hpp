#pragma once

#include <string>

#include "gtp/analysis_options.hpp"

// An analysis as text: in Leela Zero's and KataGo's formats, and in plain words.
namespace ponnuki::gtp {

enum class Dialect { leela, kata };

std::string format_analysis(const Analysis& analysis, BoardSize size, Dialect dialect,
                            const AnalysisOptions& options);

// "Black wins 62% of the time, and is ahead by about 3.5 points."
std::string standing(Color color, const Candidate& move);

}  // namespace ponnuki::gtp
