#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/color.hpp"

namespace ponnuki {

// A number of points, exact to a thousandth so that ties are ties.
class Score {
 public:
  static constexpr double kLimit = 1e9;

  constexpr Score() = default;
  constexpr explicit Score(int points) : thousandths_{std::int64_t{points} * 1000} {}
  constexpr explicit Score(double points)
      : thousandths_{static_cast<std::int64_t>(points * 1000 + (points < 0 ? -0.5 : 0.5))} {}

  constexpr double points() const { return static_cast<double>(thousandths_) / 1000; }

  constexpr Score& operator+=(Score other) {
    thousandths_ += other.thousandths_;
    return *this;
  }
  constexpr Score operator+(Score other) const { return other += *this; }
  constexpr Score operator-(Score other) const { return *this + -other; }
  constexpr Score operator-() const {
    Score negated;
    negated.thousandths_ = -thousandths_;
    return negated;
  }
  auto operator<=>(const Score&) const = default;

 private:
  std::int64_t thousandths_ = 0;
};

// Black's lead as `color` sees it.
constexpr Score lead_of(Color color, Score black_lead) {
  return color == Color::black ? black_lead : -black_lead;
}

// "7", "6.5", "-0.25".
std::string to_string(Score score);

// Throws an InputError.
Score parse_komi(std::string_view text);

struct Result {
  enum class Kind { counted, resignation, no_result };

  Kind kind = Kind::counted;
  std::optional<Color> winner;
  Score margin;

  bool operator==(const Result&) const = default;
};

// As GTP and SGF write it: "B+3.5", "W+R", "0" or "Void".
std::string to_string(const Result& result);

// The reverse, for a result that gives a margin.
std::optional<Score> to_black_lead(std::string_view result);

// "Black wins by 3.5 points".
std::string describe(const Result& result);

}  // namespace ponnuki
