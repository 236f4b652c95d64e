#include <fmt/core.h>

#include "base/files.hpp"
#include "lab/patterns/trainer.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr std::size_t kHoldOutOneIn = 50;

using TestSets = std::vector<std::pair<std::string, Corpus>>;

void report(std::string_view weights_file, const TestSets& tests) {
  const PatternModel model{weights_file};
  for (const auto& [name, games] : tests) {
    show_progress("Testing on " + name);
    const Accuracy accuracy = measure_accuracy(model, games);
    print_line(
        fmt::format("{}: {} positions; first choice played: priors {:.1f}%, playouts {:.1f}%", name,
                    accuracy.positions, 100 * accuracy.prior, 100 * accuracy.playout));
  }
}

int run_train(const Arguments& arguments) {
  TestSets tests;
  for (const std::string& path : arguments.all("test")) {
    tests.emplace_back(path, load_corpus({path}));
  }
  if (arguments.operands().empty()) {
    if (tests.empty()) throw InputError{"name the games to train on, or --test"};
    report(embedded_patterns(), tests);
    return 0;
  }

  const std::string& output = arguments.text("output");
  const int epochs = arguments.integer("epochs", 1, 100);
  Corpus corpus = load_corpus(arguments.operands());
  if (tests.empty()) {
    const auto held_out = static_cast<std::ptrdiff_t>(corpus.size() / kHoldOutOneIn);
    tests.emplace_back("held out", Corpus(corpus.end() - held_out, corpus.end()));
    corpus.erase(corpus.end() - held_out, corpus.end());
  }
  print_line(fmt::format("Training on {} games", corpus.size()));
  const ShapeIndex shapes;
  const std::string bytes = encode(train(corpus, shapes, epochs), shapes);
  write_file(output, bytes);
  print_line(fmt::format("Wrote {} ({} bytes)", output, bytes.size()));
  report(bytes, tests);
  return 0;
}

}  // namespace

Tool train_tool() {
  return {"train",
          "SGF_FILE_OR_FOLDER...",
          "Fit the playout and prior weights to game records, gzipped or not",
          {{"output", "FILE", "where to write the weights", "weights.bin"},
           {"epochs", "N", "passes of the priors over the games", "1"},
           {"test", "PATH",
            "games to measure accuracy on, repeatable; else one in 50 is held out. Given alone, "
            "measures the built-in weights"}},
          run_train};
}

}  // namespace ponnuki::lab
