#include "solver/description.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace ponnuki {
namespace {

std::string_view state(Fate fate) {
  constexpr std::array<std::string_view, 5> kStates{"undecided", "alive", "alive in seki",
                                                    "in a ko for its life", "dead"};
  return kStates[static_cast<int>(fate)];
}

std::string achievement(const Problem& problem) {
  const Solution& solution = problem.with_move;
  const std::string_view player = title(solution.first);
  const std::string group = fmt::format("{} group at {}", name(solution.defender),
                                        to_string(problem.proof.stones.front()));
  const Fate fate = solution.fate();
  if (fate == Fate::unknown) {
    return fmt::format("The fate of the {} is unknown.{}", group,
                       problem.move().is_pass() ? "" : " This move is only the most promising.");
  }
  if (problem.move().is_pass()) {
    return fmt::format("The {} is {}, {}.", group, state(fate),
                       problem.without_move.fate() == fate
                           ? "whoever moves first"
                           : fmt::format("and no move by {} does better", player));
  }
  if (fate == Fate::ko) {
    return fmt::format("{} gets a ko for the life of the {}, {}.", player, group,
                       solution.reading.success == Success::ko ? "and takes it first"
                                                               : "but needs the first ko threat");
  }
  if (fate == Fate::seki) {
    return fmt::format("{} makes a seki: the {} lives, but with no territory.", player, group);
  }
  return fmt::format("{} {} the {}.", player, fate == Fate::dead ? "kills" : "saves", group);
}

std::string_view certainty(const Problem& problem) {
  const Solution& solution = problem.with_move;
  if (solution.fate() == Fate::unknown) return "Nothing is proved: the reading was cut short.";
  const bool is_proved =
      solution.is_proved && (!problem.move().is_pass() || problem.without_move.is_proved);
  return is_proved ? "This is proved." : "This is an estimate.";
}

std::string written(const Variation& line) {
  return join(line, ", ", [](Move move) {
    return fmt::format("{} {}", initial(move.color), to_string(move.point));
  });
}

std::string main_line(const Proof& proof) {
  return proof.main_line.empty() ? "" : "\nMain line: " + written(proof.main_line);
}

std::string refutations(const Proof& proof) {
  return join(proof.refutations, "", [](const Refutation& one) {
    return fmt::format("\nIf {}: {}", written({one.attempt}),
                       one.answer.empty() ? "no answer is needed" : written(one.answer));
  });
}

std::string scope(const Problem& problem) {
  if (!problem.is_part) return "";
  return fmt::format("\nThis is about {}. The stones nearby may fare otherwise.",
                     to_string(in_reading_order(problem.proof.stones)));
}

}  // namespace

std::string describe(const Problem& problem) {
  return fmt::format("{}\n{}{}{}{}", achievement(problem), certainty(problem),
                     main_line(problem.proof), scope(problem), refutations(problem.proof));
}

}  // namespace ponnuki
