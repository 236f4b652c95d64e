#pragma once

#include <map>

#include "network/rank.hpp"
#include "rules/game.hpp"

namespace ponnuki::lab {

// One side of a record.
struct RankedSide {
  Game game;
  Color color;
  Rank rank;
};

// By the nearest of 25k, 20k, 15k, 10k, 5k and 1d, which is at most two ranks away. Each band has
// up to `most` sides, always the same ones.
std::map<Rank, std::vector<RankedSide>> load_bands(const std::vector<std::string>& paths, int most);

}  // namespace ponnuki::lab
