#include "solver/reading.hpp"

namespace ponnuki {
namespace {

// Enough for a ko in several steps. With no limit, a double ko would go on for ever.
constexpr int kThreats = 3;

}  // namespace

Reading read_out(ProofSearch& search, Allowance& allowance) {
  const auto reading = [&](Success success, const Finding& finding, int threats) {
    return Reading{success, finding.move, search.main_line(threats), finding.caveats};
  };
  const Finding plain = search.run(0, allowance);
  if (!plain.numbers.is_solved()) {
    const auto [win, loss] = plain.numbers;
    return {.move = plain.move, .promise = static_cast<double>(loss) / (win + loss)};
  }
  const bool wins = plain.numbers.is_won();
  const int threats = wins ? -kThreats : kThreats;
  if (!plain.caveats.ko) return reading(wins ? Success::succeeds : Success::fails, plain, 0);

  const Finding with_threats = search.run(threats, allowance);
  if (wins) {
    return with_threats.numbers.is_won()    ? reading(Success::succeeds, with_threats, threats)
           : with_threats.numbers.is_lost() ? reading(Success::ko, plain, 0)
                                            : Reading{.move = with_threats.move, .promise = 1};
  }
  return with_threats.numbers.is_won()    ? reading(Success::ko_with_threat, with_threats, threats)
         : with_threats.numbers.is_lost() ? reading(Success::fails, with_threats, threats)
                                          : Reading{.move = with_threats.move, .promise = 0};
}

}  // namespace ponnuki
