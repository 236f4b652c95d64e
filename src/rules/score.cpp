#include "rules/score.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace ponnuki {

std::string to_string(Score score) { return fmt::format("{}", score.points()); }

Score parse_komi(std::string_view text) {
  return Score{parse_real(text, "komi", -Score::kLimit, Score::kLimit)};
}

std::string to_string(const Result& result) {
  if (result.kind == Result::Kind::no_result) return "Void";
  if (!result.winner) return "0";
  return fmt::format("{}+{}", initial(*result.winner),
                     result.kind == Result::Kind::resignation ? "R" : to_string(result.margin));
}

std::optional<Score> to_black_lead(std::string_view result) {
  if (result == "0") return Score{};
  const auto winner = to_color(result.substr(0, 1));
  const auto margin = result.size() > 2 ? to_real(result.substr(2)) : std::nullopt;
  if (!winner || !margin || std::abs(*margin) > Score::kLimit) return std::nullopt;
  return lead_of(*winner, Score{*margin});
}

std::string describe(const Result& result) {
  if (result.kind == Result::Kind::no_result) return "No result: the position keeps repeating";
  if (!result.winner) return "The game is a draw";
  const std::string_view winner = title(*result.winner);
  if (result.kind == Result::Kind::resignation) {
    return fmt::format("{} wins by resignation", winner);
  }
  if (result.margin == Score{}) return fmt::format("The count is level, and {} wins ties", winner);
  return fmt::format("{} wins by {} point{}", winner, to_string(result.margin),
                     result.margin == Score{1} ? "" : "s");
}

}  // namespace ponnuki
