#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace ponnuki {

// An amateur's rank.
class Rank {
 public:
  static constexpr int kKyus = 30;
  static constexpr int kDans = 9;

  static constexpr Rank kyu(int number) { return Rank{kKyus - number}; }
  static constexpr Rank dan(int number) { return Rank{kKyus - 1 + number}; }
  static constexpr Rank from_steps(int steps) { return Rank{steps}; }

  // How many ranks it lies above 30 kyu.
  constexpr int steps() const { return steps_; }

  constexpr int operator-(Rank other) const { return steps_ - other.steps_; }
  auto operator<=>(const Rank&) const = default;

 private:
  constexpr explicit Rank(int steps) : steps_{steps} {}

  int steps_;
};

// "12k", "12 kyu", "3D" or "3 dan".
std::optional<Rank> to_rank(std::string_view text);
std::string to_string(Rank rank);

}  // namespace ponnuki
