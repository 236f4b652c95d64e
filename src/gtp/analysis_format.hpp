#pragma once

#include <string>

#include "gtp/analysis_options.hpp"

// The reports of Leela Zero's and KataGo's analysis commands.
namespace ponnuki::gtp {

enum class Dialect { leela, kata };

std::string format_analysis(const Analysis& analysis, BoardSize size, Dialect dialect,
                            const AnalysisOptions& options);

}  // namespace ponnuki::gtp
