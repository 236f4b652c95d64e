#include <fmt/core.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <random>

#include "evaluation/models.hpp"
#include "evaluation/network_evaluator.hpp"
#include "evaluation/playout_evaluator.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "lab/train/labeller.hpp"
#include "lab/train/source_games.hpp"

namespace ponnuki::lab {
namespace {

namespace fs = std::filesystem;

// A teacher is slow to change its board, so each size gets a long turn.
constexpr int kPositionsOfTurn = 400;

struct SizeShare {
  BoardSize size;
  float share;
};

constexpr std::array<SizeShare, 13> kSizes{{
    {{19, 19}, 48},
    {{9, 9}, 20},
    {{13, 13}, 20},
    {{7, 7}, 2},
    {{8, 8}, 1},
    {{10, 10}, 1},
    {{11, 11}, 1},
    {{12, 12}, 1},
    {{15, 15}, 1},
    {{17, 17}, 1},
    {{9, 13}, 2},
    {{7, 10}, 1},
    {{13, 19}, 1},
}};

BoardSize draw_size(Random& random) {
  std::array<float, kSizes.size()> shares{};
  std::ranges::transform(kSizes, shares.begin(), &SizeShare::share);
  return kSizes[random.weighted(shares)].size;
}

int count_positions(const std::string& folder) {
  int count = 0;
  if (fs::is_empty(folder)) return count;
  for (const std::string& path : find_files({folder}, {".labels"})) {
    for_each_labelled_game(
        path, [&](const LabelledGame& game) { count += static_cast<int>(game.labels.size()); });
  }
  return count;
}

int run(const Arguments& arguments) {
  const std::string& folder = arguments.text("output");
  const int wanted = arguments.integer("positions", 1, 1'000'000'000);
  Teacher teacher{arguments.text("teacher"), arguments.has("verbose")};
  fs::create_directories(folder);
  int count = count_positions(folder);

  const Models models;
  PlayoutEvaluator novice{models.patterns()};
  NetworkEvaluator student{models.network(), novice.sibling()};
  Random random{std::random_device{}()};
  const bool needs_records = count < wanted && !arguments.operands().empty();
  SourceGames games{needs_records ? load_corpus(arguments.operands()) : Corpus{}, student, novice,
                    random};
  Labeller labeller{teacher, student, random};

  // Named by the time, so that runs can share a folder and files are read in the order of their
  // making.
  const std::string path =
      fmt::format("{}/{}-{:08x}.labels", folder, std::time(nullptr), random.next() >> 32);
  std::ofstream file;
  while (count < wanted) {
    const BoardSize size = draw_size(random);
    for (const int end = std::min(count + kPositionsOfTurn, wanted); count < end;) {
      for (const LabelledGame& branch : labeller.label_branches(games.next(size))) {
        if (!file.is_open()) file.open(path, std::ios::binary);
        if (!(file << encode(branch) << std::flush)) throw InputError{path + ": cannot be written"};
        count += static_cast<int>(branch.labels.size());
      }
      show_progress(fmt::format("{} of {} positions", count, wanted));
    }
  }
  print_line(fmt::format("{} labelled positions in {}", count, folder));
  return 0;
}

}  // namespace

Tool label_tool() {
  return {"label",
          "[SGF_FILE_OR_FOLDER...]",
          "Have a teacher label positions for the network, from these games and our own",
          {{"teacher", "COMMAND", "a GTP engine that knows kata-raw-nn"},
           {"output", "FOLDER", "where the labels are kept"},
           {"positions", "N", "stop once the folder holds this many", "500000"},
           {"verbose", "", "show the teacher's standard error"}},
          run};
}

}  // namespace ponnuki::lab
