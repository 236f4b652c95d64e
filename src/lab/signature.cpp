#include "lab/signature.hpp"

#include "judge/score_sheet.hpp"
#include "rules/handicap.hpp"
#include "settings/command_line.hpp"

namespace ponnuki::lab {
namespace {

struct Sample {
  std::string_view options;
  int handicap = 0;
  int most_moves = 200;
};

constexpr Sample kSamples[]{
    {"--size 9 --playouts 100"},
    {"--size 9 --playouts 200 --evaluator playouts"},
    {"--size 7 --playouts 100 --rules japanese --resign 0"},
    {"--size 6x7 --playouts 100 --rules punigo --resign 0"},
    {"--size 6 --playouts 100 --rules tromp-taylor --resign 0 --player flat"},
    {"--size 7 --level 1 --rules aga"},
    {"--size 9 --level 3 --rules japanese", 3},
    {"--size 7 --level 5 --rules ing"},
    {"--size 7 --level 7 --rules new-zealand"},
    {"--size 19 --playouts 100", 0, 12},
};

class Digest {
 public:
  void add(std::string_view text) {
    for (const char letter : text) bits_ = scramble(bits_ + static_cast<unsigned char>(letter));
  }
  void add(const Decision& decision) {
    add(decision.resigns ? "resign" : to_string(decision.move()));
    if (!decision.analysis) return;
    for (const Candidate& candidate : decision.analysis->candidates) {
      add(fmt::format("{} {} {}", to_string(candidate.move), candidate.visits,
                      to_string(candidate.lead)));
    }
  }
  std::uint32_t value() const { return static_cast<std::uint32_t>(bits_); }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace

std::uint32_t play_signature(const Models& models) {
  Digest digest;
  for (const auto& [options, handicap, most_moves] : kSamples) {
    Engine engine{parse_command_line(split(fmt::format("--seed 1 --threads 1 {}", options))),
                  models};
    const Game& game = engine.game();
    if (handicap > 0) engine.place_handicap(fixed_handicap(game.size(), handicap));
    while (!game.is_over() && game.move_count() < most_moves) {
      digest.add(engine.generate_move({.color = game.to_move()}));
    }
    digest.add(score_sheet(game, engine.reckoning()));
  }
  return digest.value();
}

}  // namespace ponnuki::lab
