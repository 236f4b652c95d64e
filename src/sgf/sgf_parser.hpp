#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ponnuki::sgf {

// Room for the longest game, even with a setup after each move.
inline constexpr int kMaxNodes = 250'000;
inline constexpr int kMaxValues = 1'000'000;

struct Property {
  std::string name;  // Its capitals: "SiZe" is "SZ".
  std::vector<std::string> values;
  int line;
};

using Node = std::vector<Property>;

// The main line of the first game in `text`, with only the properties that bear on play.
// Throws an InputError that names the line.
std::vector<Node> parse_main_line(std::string_view text);

// The text of each game in a collection.
std::vector<std::string_view> split_collection(std::string_view text);

}  // namespace ponnuki::sgf
