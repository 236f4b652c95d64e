#include "gtp/analysis_format.hpp"

#include <fmt/core.h>

#include <cmath>

namespace ponnuki::gtp {
namespace {

int in_ten_thousandths(double rate) { return static_cast<int>(std::lround(rate * 10'000)); }

// A win rate that the move's true one very probably exceeds.
double lower_bound(const Candidate& candidate) {
  return std::max(candidate.win_rate - 1.96 * candidate.win_rate_error, 0.0);
}

// Some programs plot the best figures of any move, so one that had a few lucky visits is left out
// until the search has put it right.
bool is_lucky(const Candidate& candidate, const Candidate& best) {
  constexpr double kWinRateSlack = 0.02;
  constexpr Score kLeadSlack{1.5};
  return candidate.win_rate > best.win_rate + kWinRateSlack ||
         candidate.lead > best.lead + kLeadSlack;
}

std::string format_candidate(const Analysis& analysis, const Candidate& candidate, int order,
                             Dialect dialect) {
  const std::string figures =
      dialect == Dialect::leela
          ? fmt::format("winrate {} prior {} lcb {}", in_ten_thousandths(candidate.win_rate),
                        in_ten_thousandths(candidate.prior),
                        in_ten_thousandths(lower_bound(candidate)))
          : fmt::format(
                "winrate {0:.4f} scoreMean {1:.2f} scoreStdev {2:.2f} scoreLead {1:.2f} "
                "prior {3:.4f} lcb {4:.4f}",
                candidate.win_rate, candidate.lead.points(), analysis.lead_deviation.points(),
                candidate.prior, lower_bound(candidate));
  return fmt::format("info move {} visits {} {} order {} pv {}", to_string(candidate.move),
                     candidate.visits, figures, order, to_string(candidate.variation));
}

}  // namespace

std::string format_analysis(const Analysis& analysis, BoardSize size, Dialect dialect,
                            const AnalysisOptions& options) {
  std::vector<std::string> parts;
  int visits = 0;
  for (const Candidate& candidate : analysis.candidates) {
    visits += candidate.visits;
    const auto order = static_cast<int>(parts.size());
    const bool is_wanted = order < options.least_moves ||
                           (candidate.visits > 0 && !is_lucky(candidate, analysis.best()));
    if (is_wanted && order < options.most_moves) {
      parts.push_back(format_candidate(analysis, candidate, order, dialect));
    }
  }
  if (options.with_root_info) {
    parts.push_back(
        fmt::format("rootInfo visits {0} winrate {1:.4f} scoreMean {2:.2f} scoreLead {2:.2f}",
                    visits, analysis.best().win_rate, analysis.best().lead.points()));
  }
  if (options.with_ownership) {
    parts.push_back("ownership " + join(size.points(), " ", [&](Point point) {
                      return fmt::format("{:.3f}", analysis.ownership.of(analysis.color, point));
                    }));
  }
  return join(parts, " ");
}

std::string standing(Color color, const Candidate& move) {
  return fmt::format("{} wins {:.0f}% of the time, and is {} by about {:.1f} points.", title(color),
                     100 * move.win_rate, move.lead < Score{} ? "behind" : "ahead",
                     std::abs(move.lead.points()));
}

}  // namespace ponnuki::gtp
