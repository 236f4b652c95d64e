#include "evaluation/joint_survey.hpp"

#include <cmath>

namespace ponnuki {
namespace {

constexpr float kShareOfSecond = 0.75F;

// Higher than usual, since the two agree on whose stone a neutral point will get.
constexpr double kFrameworkFrom = 0.8;

}  // namespace

Evidence joint_survey(const Game& game, Evaluator& first, Evaluator& second,
                      const OutOfTime& out_of_time) {
  const SurveyTask task{SurveyTask::Effort::thorough, out_of_time};
  Evidence evidence = first.survey(game.board(), game.rules(), task);
  if (&first == &second || (out_of_time && out_of_time())) return evidence;
  const Ownership other = second.survey(game.board(), game.rules(), task).ownership;
  for (const Point point : game.size().points()) {
    float& black = evidence.ownership.black[point];
    if (evidence.seki[point]) continue;
    black += kShareOfSecond * (1 - std::abs(black)) * (other.black[point] - black);
  }
  evidence.cutoffs.framework_from = kFrameworkFrom;
  return evidence;
}

}  // namespace ponnuki
