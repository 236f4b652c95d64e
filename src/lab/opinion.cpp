#include "lab/opinion.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "network/inputs.hpp"

namespace ponnuki::lab {
namespace {

std::vector<double> numbers_after(const std::vector<std::string>& words, std::string_view keyword,
                                  int count, int factor) {
  const auto found = std::ranges::find(words, keyword);
  if (words.end() - found <= count) throw InputError{fmt::format("a reply lacks {}", keyword)};
  std::vector<double> numbers;
  for (const std::string& word : std::span{found + 1, found + 1 + count}) {
    numbers.push_back(factor * parse_real(word, keyword, -Score::kLimit, Score::kLimit));
  }
  return numbers;
}

}  // namespace

double Opinion::of(const Points& chain, BoardSize size) const {
  double sum = 0;
  for (const Point stone : chain) sum += ownership[reading_index(size, stone)];
  return sum / static_cast<double>(chain.size());
}

Opinion raw_opinion(remote::Engine& judge, const Game& game) {
  judge.send_game(game);
  const std::vector<std::string> words = split(judge.require("kata-raw-nn 0"));
  const int from_white = -sign(game.to_move());
  return {Score{numbers_after(words, "whiteLead", 1, from_white)[0]},
          numbers_after(words, "whiteOwnership", game.size().area(), from_white)};
}

Opinion searched_opinion(remote::Engine& engine, const Game& game) {
  engine.send_game(game);
  const std::vector<std::string> words = split(engine.require(
      fmt::format("kata-genmove_analyze {} ownership true maxmoves 1", name(game.to_move()))));
  return {Score{numbers_after(words, "scoreLead", 1, 1)[0]},
          numbers_after(words, "ownership", game.size().area(), 1)};
}

}  // namespace ponnuki::lab
