#include <fmt/core.h>

#include <deque>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "lab/corpus.hpp"
#include "lab/heuristic/examples.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::size_t kExamplesOfRound = 20'000;
constexpr std::size_t kExamplesKept = 600'000;
constexpr int kRepeatsOfRound = 60'000;
constexpr int kLeastEmptyPoints = 6;
constexpr int kMostEmptyPoints = 28;
constexpr int kGroupsOfPosition = 3;
constexpr int kTriesOfPosition = 8;

// From the groups of a position in the later part of the game that have little room.
void study(const sgf::MoveSequence& game, Evaluator& network, const Heuristic& heuristic,
           Random& random, std::vector<Example>& examples) {
  Board board = game.start;
  const auto length = static_cast<int>(game.moves.size());
  for (const Move move : std::span{game.moves}.first(length - random.below(length * 2 / 3 + 1))) {
    if (board[move.point] == Cell::empty) board.play(move);
  }
  const Evidence evidence{network.guess_ownership(board, kChinese, Color::black)};
  std::vector<Points> chains = board.chains();
  std::erase_if(chains, [](const Points& chain) { return chain.size() < 3; });
  shuffle(chains, random);
  chains.resize(std::min<std::size_t>(chains.size(), kTriesOfPosition));
  PointMap<bool> studied{};
  int groups = 0;
  for (const Points& chain : chains) {
    if (studied[chain.front()] || groups == kGroupsOfPosition) continue;
    const std::optional<Region> region = find_region(board, {chain.front()}, evidence);
    if (!region) continue;
    for (const Point stone : region->group) studied[stone] = true;
    if (region->empty_points < kLeastEmptyPoints || region->empty_points > kMostEmptyPoints) {
      continue;
    }
    collect_examples(board, *region, heuristic, random, examples);
    ++groups;
  }
}

int run_heuristic(const Arguments& arguments) {
  const Seconds time{60 * arguments.real("minutes", 0, 1e6)};
  const std::string& output = arguments.text("output");
  const Corpus corpus = load_corpus(arguments.operands());
  if (corpus.empty()) throw InputError{"name the games to take groups from"};
  const Models models;
  NetworkEvaluator network{models.network()};
  Random random{1};
  Learner learner{arguments.has("afresh") ? std::string(Heuristic::kWeights, 0)
                                          : embedded_heuristic()};
  std::deque<Example> kept;
  const Seconds start = platform::cpu_time();
  for (std::size_t learned = 0; platform::cpu_time() - start < time;) {
    const std::string weights = learner.weights();
    std::vector<Example> examples;
    while (examples.size() < kExamplesOfRound && platform::cpu_time() - start < time) {
      study(corpus[random.below(static_cast<int>(corpus.size()))], network, Heuristic{weights},
            random, examples);
    }
    shuffle(examples, random);
    for (const Example& example : examples) learner.learn(example);
    const auto [prospect, move] = learner.take_losses();
    learned += examples.size();
    std::ranges::move(examples, std::back_inserter(kept));
    while (kept.size() > kExamplesKept) kept.pop_front();
    for (int repeat = 0; repeat < kRepeatsOfRound && !kept.empty(); ++repeat) {
      learner.learn(kept[random.below(static_cast<int>(kept.size()))]);
    }
    learner.take_losses();
    write_file(output, learner.weights());
    print_line(fmt::format("{} positions; cross-entropy of the winner {:.3f}, of the move {:.3f}",
                           learned, prospect, move));
  }
  return 0;
}

}  // namespace

Tool heuristic_tool() {
  return {"heuristic",
          "SGF_FILE_OR_FOLDER...",
          "Train the solver's guesses on its own proofs, with groups from these games",
          {{"output", "FILE", "where to write the weights", "solver.bin"},
           {"minutes", "N", "CPU time to train for", "10"},
           {"afresh", "", "start from nothing, and not from the built-in weights"}},
          run_heuristic};
}

}  // namespace ponnuki::lab
