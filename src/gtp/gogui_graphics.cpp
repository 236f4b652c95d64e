#include "gtp/gogui_graphics.hpp"

#include <fmt/core.h>

#include "gtp/analysis_format.hpp"

namespace ponnuki::gtp {
namespace {

constexpr int kMostLabels = 10;
constexpr Seconds kLiveInterval{0.3};

// The first of the moves is green, and each is labelled with a percentage.
std::string draw_labels(const std::vector<Candidate>& candidates, double Candidate::*rate) {
  std::string text;
  int drawn = 0;
  for (const Candidate& candidate : candidates) {
    if (candidate.move.is_pass() || drawn == kMostLabels) continue;
    const std::string point = to_string(candidate.move);
    if (drawn++ == 0) text += fmt::format("COLOR #60c060 {}\n", point);
    text += fmt::format("LABEL {} {:.0f}\n", point, 100 * candidate.*rate);
  }
  return text;
}

}  // namespace

std::string draw_best_moves(const Analysis& analysis) {
  std::vector<Candidate> tried = analysis.candidates;
  std::erase_if(
      tried, [&](const Candidate& other) { return other.visits <= analysis.best().visits / 100; });
  return draw_labels(tried, &Candidate::win_rate) + "TEXT " +
         standing(analysis.color, analysis.best());
}

std::string draw_priors(const Analysis& analysis) {
  std::vector<Candidate> candidates = analysis.candidates;
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::prior);
  return draw_labels(candidates, &Candidate::prior) + "TEXT Each move's prior, in percent";
}

std::string draw_variation(const Analysis& analysis) {
  std::string text = "VAR";
  Color mover = analysis.color;
  for (const Point move : analysis.best().variation) {
    text += fmt::format(" {} {}", name(mover).front(), to_string(move));
    mover = opponent(mover);
  }
  return text + "\nTEXT " + standing(analysis.color, analysis.best());
}

std::string draw_status(const Board& board, const Reckoning& reckoning,
                        std::span<const UnsettledGroup> unsettled) {
  ByColor<Points> points_of;
  Points dead;
  Points seki;
  for (const Point point : board.size().points()) {
    const Status status = reckoning.status(point);
    if (status == Status::seki) seki.push_back(point);
    if (status == Status::black_territory) points_of[Color::black].push_back(point);
    if (status == Status::white_territory) points_of[Color::white].push_back(point);
    if (status == Status::dead) dead.push_back(point);
  }
  std::string at_stake;
  for (const UnsettledGroup& group : unsettled) {
    Points vital{group.attack};
    if (group.defence != group.attack) vital.push_back(group.defence);
    std::erase(vital, kPass);
    at_stake += fmt::format("SQUARE {}\nCIRCLE {}\n", to_string(group.stones), to_string(vital));
  }
  return fmt::format(
      "BLACK {}\nWHITE {}\nMARK {}\nTRIANGLE {}\n{}TEXT {}{}. Crosses are dead, triangles in "
      "seki.{}",
      to_string(points_of[Color::black]), to_string(points_of[Color::white]), to_string(dead),
      to_string(seki), at_stake,
      reckoning.is_exact() ? "" : "Estimate: ", describe(reckoning.result()),
      unsettled.empty() ? "" : " Squares live or die by a move at a circle.");
}

Observer live_graphics(BoardSize size, const Output& output) {
  const auto draw = [size, output](const Analysis& analysis) {
    const std::string influence = join(size.points(), " ", [&](Point point) {
      return fmt::format("{} {:.1f}", to_string(point), analysis.ownership.of(Color::black, point));
    });
    output(fmt::format("gogui-gfx:\nINFLUENCE {}\n{}\n\n", influence, draw_variation(analysis)));
  };
  return {draw, kLiveInterval};
}

}  // namespace ponnuki::gtp
