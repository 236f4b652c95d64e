#include "lab/ranked_games.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "lab/corpus.hpp"

namespace ponnuki::lab {

std::map<Rank, std::vector<RankedSide>> load_bands(const std::vector<std::string>& paths,
                                                   int most) {
  constexpr int kWidth = 5;
  std::map<Rank, std::vector<RankedSide>> bands;
  std::map<Rank, int> seen;
  Random random{1};
  for_each_record(paths, [&](const sgf::Record& record, const std::string& /*name*/) {
    for (const Color color : kColors) {
      const std::optional<Rank> rank = to_rank(record.ranks[color]);
      if (!rank) continue;
      const Rank band = Rank::from_steps((rank->steps() + kWidth / 2) / kWidth * kWidth);
      if (band < Rank::kyu(25) || band > Rank::dan(1)) continue;
      // Reservoir sampling.
      std::vector<RankedSide>& sides = bands[band];
      const int place = ++seen[band] <= most ? seen[band] - 1 : random.below(seen[band]);
      if (place >= most) continue;
      RankedSide side{sgf::replay(record, record.rules.value_or(kChinese)), color, *rank};
      if (place < std::ssize(sides)) {
        sides[place] = std::move(side);
      } else {
        sides.push_back(std::move(side));
      }
    }
  });
  if (bands.empty()) throw InputError{"no game has a BR or WR from 27k to 3d"};
  return bands;
}

}  // namespace ponnuki::lab
