#include <fmt/core.h>

#include "base/files.hpp"
#include "base/platform.hpp"
#include "board/symmetry.hpp"
#include "engine/thinker.hpp"
#include "evaluation/network_evaluator.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "lab/corpus.hpp"
#include "lab/progress.hpp"
#include "lab/signature.hpp"
#include "lab/tool.hpp"
#include "network/inference.hpp"
#include "remote/engine.hpp"
#include "search/tree_search.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::array kSides{9, 13, 19};
constexpr std::size_t kTreeBytes = 256 * kMegabyte;
constexpr Seconds kTeacherPatience{300};

// A third of the board is filled, so that the inputs have chains and ladders to describe.
Game opened_game(BoardSize size) {
  Game game{size};
  Random random{1};
  while (game.move_count() < size.area() / 3) {
    const Points moves = sensible_moves(game, game.to_move());
    game.play({game.to_move(), moves[random.below(static_cast<int>(moves.size()))]});
  }
  return game;
}

// Calls a CPU second, as `cpu_time` tells it.
double calls_a_second(Seconds duration, const Clock& cpu_time,
                      const std::function<void(int)>& call) {
  call(0);
  const Seconds start = cpu_time();
  int calls = 0;
  for (const Seconds end = wall_time() + duration; wall_time() < end;) call(++calls);
  return calls / (cpu_time() - start).count();
}

void print_row(std::string_view name, const std::function<double(const Game&)>& rate) {
  std::string row = fmt::format("{:14}", name);
  for (const int side : kSides) {
    row += fmt::format("{:10.0f}", rate(opened_game(BoardSize::square(side))));
  }
  print_line(row);
}

// By the wall clock, which is what more threads save.
double search_rate(const Game& game, Evaluator& evaluator, int threads, Seconds duration) {
  TreeSearch search{evaluator, {}, kTreeBytes};
  const Seconds start = wall_time();
  const SearchTask task{
      .color = game.to_move(), .budget = {.longest = duration}, .threads = threads};
  return search.analyse(game, task).new_visits / (wall_time() - start).count();
}

void print_search_rates(const Models& models, int threads, Seconds duration) {
  print_line(fmt::format("Visits a second, on {} thread{}", threads, threads == 1 ? "" : "s"));
  NetworkEvaluator network{models.network()};
  print_row("network",
            [&](const Game& game) { return search_rate(game, network, threads, duration); });
  PlayoutEvaluator playouts;
  print_row("playouts",
            [&](const Game& game) { return search_rate(game, playouts, threads, duration); });
}

void print_network_rates(const Models& models, const Arguments& arguments, Seconds duration) {
  print_line(fmt::format("Evaluations a CPU second, with their inputs\n{:14}{:>10}{:>10}{:>10}",
                         "kernel", "9x9", "13x13", "19x19"));
  for (const Kernel& kernel : available_kernels()) {
    print_row(kernel.name, [&](const Game& game) {
      const FastBoard board{game, game.to_move()};
      InputEncoder encoder;
      Inference inference{models.network(), kernel};
      return calls_a_second(duration, platform::cpu_time, [&](int call) {
        inference.run(encoder.encode(board, game.rules(), false), call % kSymmetries);
      });
    });
  }
  if (!arguments.has("teacher")) return;
  remote::Engine teacher{{arguments.text("teacher")}, kTeacherPatience};
  print_row("teacher", [&](const Game& game) {
    teacher.send_game(game);
    return calls_a_second(
        duration, [&] { return teacher.cpu_time(); },
        [&](int call) { teacher.require(fmt::format("kata-raw-nn {}", call % kSymmetries)); });
  });
}

void print_review_times(const Models& models, const std::string& path, int threads) {
  Settings settings;
  settings.threads = threads;
  Thinker thinker{settings, models, wall_time, {}};
  for_each_record({path}, [&](const sgf::Record& record, const std::string& name) {
    const Game game = sgf::replay(record, settings.rules_or(record.rules));
    const Seconds start = wall_time();
    const Seconds cpu_start = platform::cpu_time();
    const std::size_t moves = thinker.review(Review::blank(game, record), {}).moves.size();
    print_line(fmt::format("{}: {} moves on {} reviewed in {:.1f} s, or {:.1f} CPU s", name, moves,
                           to_string(game.size()), (wall_time() - start).count(),
                           (platform::cpu_time() - cpu_start).count()));
  });
}

int run_bench(const Arguments& arguments) {
  const int threads = arguments.integer("threads", 1, 1024);
  const Models models;
  if (arguments.has("review")) {
    print_review_times(models, arguments.text("review"), threads);
    return 0;
  }
  const Seconds duration{arguments.real("seconds", 0.01, 3600)};
  if (!arguments.has("signature")) {
    print_network_rates(models, arguments, duration);
    print_search_rates(models, threads, duration);
  }
  print_line(fmt::format("Signature: {:08x}", play_signature(models)));
  return 0;
}

constexpr std::string_view kMethodOfBench = R"(
It times the network with each kernel that the processor has, on boards that are
a third full, and then the search, by the wall clock. The signature digests ten
seeded games, by both evaluators, both players and several levels, under several
rule sets: each move with its search's figures, the ending, and the count.
)";

}  // namespace

Tool bench_tool() {
  return {"bench",
          "",
          "Measure evaluations and visits a second, and print a signature that changes when play "
          "does",
          {{"seconds", "S", "for each figure", "1"},
           {"threads", "N", "of the searches and the review", "1"},
           {"teacher", "COMMAND", "also time this engine's kata-raw-nn"},
           {"review", "FILE", "only time the review of each game in this file or folder"},
           {"signature", "", "print only the signature"}},
          run_bench,
          kMethodOfBench};
}

}  // namespace ponnuki::lab
