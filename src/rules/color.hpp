#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ponnuki {

enum class Color : std::uint8_t { black, white };

inline constexpr std::array kColors{Color::black, Color::white};

constexpr Color opponent(Color color) { return static_cast<Color>(static_cast<int>(color) ^ 1); }

// Turns a quantity that is positive for Black into one that is positive for `color`, and back.
constexpr int sign(Color color) { return color == Color::black ? 1 : -1; }

constexpr std::string_view name(Color color) { return color == Color::black ? "black" : "white"; }
constexpr std::string_view title(Color color) { return color == Color::black ? "Black" : "White"; }
constexpr char initial(Color color) { return title(color).front(); }

template <typename T>
struct ByColor {
  std::array<T, 2> values{};

  constexpr T& operator[](Color color) { return values[static_cast<int>(color)]; }
  constexpr const T& operator[](Color color) const { return values[static_cast<int>(color)]; }
  bool operator==(const ByColor&) const = default;
};

// What lies on a point.
enum class Cell : std::uint8_t { empty, black, white, edge };

constexpr Cell stone(Color color) { return static_cast<Cell>(static_cast<int>(color) + 1); }
constexpr bool is_stone(Cell cell) { return cell == Cell::black || cell == Cell::white; }
constexpr Color color_of(Cell stone) { return static_cast<Color>(static_cast<int>(stone) - 1); }

// "b", "black", "w" or "white", in either case.
std::optional<Color> to_color(std::string_view text);

}  // namespace ponnuki
