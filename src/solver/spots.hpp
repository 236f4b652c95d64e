#pragma once

#include <bit>
#include <cstdint>

namespace ponnuki {

// A set of up to 64 places in a region, which numbers them.
class Spots {
 public:
  static constexpr int kCapacity = 64;

  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_{rest} {}
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  constexpr Spots() = default;
  constexpr explicit Spots(std::uint64_t bits) : bits_{bits} {}
  static constexpr Spots only(int spot) { return Spots{std::uint64_t{1} << spot}; }
  static constexpr Spots everything() { return ~Spots{}; }

  constexpr Spots operator&(Spots other) const { return Spots{bits_ & other.bits_}; }
  constexpr Spots operator|(Spots other) const { return Spots{bits_ | other.bits_}; }
  constexpr Spots operator-(Spots other) const { return Spots{bits_ & ~other.bits_}; }
  constexpr Spots operator~() const { return Spots{~bits_}; }
  constexpr Spots& operator&=(Spots other) { return *this = *this & other; }
  constexpr Spots& operator|=(Spots other) { return *this = *this | other; }
  constexpr Spots& operator-=(Spots other) { return *this = *this - other; }
  bool operator==(const Spots&) const = default;

  constexpr bool any() const { return bits_ != 0; }
  constexpr bool none() const { return bits_ == 0; }
  constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr bool has(int spot) const { return (bits_ >> spot & 1) != 0; }
  constexpr bool meets(Spots other) const { return (*this & other).any(); }
  constexpr bool is_within(Spots other) const { return (*this - other).none(); }
  constexpr Spots first() const { return Spots{bits_ & -bits_}; }
  constexpr std::uint64_t bits() const { return bits_; }

  // Most sets that get counted are tiny, and not every x86-64 processor has an instruction for it.
  constexpr int count() const {
    int found = 0;
    for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) ++found;
    return found;
  }

  constexpr Iterator begin() const { return Iterator{bits_}; }
  static constexpr Iterator end() { return Iterator{0}; }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace ponnuki
