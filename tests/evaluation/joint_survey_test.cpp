#include "evaluation/joint_survey.hpp"

#include "support/scripted.hpp"

namespace ponnuki {
namespace {

TEST_CASE("a second opinion counts where the first is in doubt, and not in a seki") {
  ScriptedEvaluator first;
  first.evidence = drawn_evidence("w.,");
  ScriptedEvaluator second;
  second.evidence = drawn_evidence("bbb");
  const Ownership joint = joint_survey(diagram("..."), first, second, {}).ownership;
  CHECK(joint.black[at("A1")] == -1);
  CHECK(joint.black[at("B1")] > 0.5);
  CHECK(joint.black[at("C1")] == 0);
}

}  // namespace
}  // namespace ponnuki
