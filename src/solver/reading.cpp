#include "solver/reading.hpp"

namespace ponnuki {
namespace {

// Enough for a ko in several steps. With no limit, a double ko would go on for ever.
constexpr int kThreats = 3;

}  // namespace

Reading preceded_by(Point move, Reading reply) {
  reply.line.insert(reply.line.begin(), move);
  return {for_opponent(reply.success), move, std::move(reply.line), reply.caveats};
}

Reading read_out(ProofSearch& search, Allowance& allowance) {
  const auto reading = [&](Success success, const ProofStatus& finding, int threats) {
    return Reading{success, finding.move, search.main_line(threats), finding.caveats};
  };
  const ProofStatus plain = search.run(0, allowance);
  if (!plain.numbers.is_solved()) {
    const auto [win, loss] = plain.numbers;
    return {.move = plain.move, .promise = static_cast<double>(loss) / (win + loss)};
  }
  const bool wins = plain.numbers.is_won();
  const Success outright = wins ? Success::succeeds : Success::fails;
  const Success as_ko = wins ? Success::ko : Success::ko_with_threat;
  Reading known = reading(outright, plain, 0);
  // One threat wins most kos, and is far quicker to read than several.
  for (const int count : {1, kThreats}) {
    if (!known.caveats.ko) break;
    const int threats = wins ? -count : count;
    const ProofStatus finding = search.run(threats, allowance);
    if (!finding.numbers.is_solved()) {
      return {.move = wins ? plain.move : finding.move,
              .promise = wins ? 1.0 : 0.0,
              .likely = count == 1 ? as_ko : outright};
    }
    if (finding.numbers.is_won() != wins) {
      return wins ? reading(as_ko, plain, 0) : reading(as_ko, finding, threats);
    }
    known = reading(outright, finding, threats);
  }
  return known;
}

}  // namespace ponnuki
