#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <map>

#include "base/bytes.hpp"
#include "lab/corpus.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"
#include "lab/train/labels.hpp"
#include "network/inputs.hpp"
#include "rules/count.hpp"

namespace ponnuki::lab {
namespace {

// Laid out as training/ponnuki_training/samples.py reads it.
std::string sample(const Game& game, const Label& label, InputEncoder& encoder) {
  const Color color = game.to_move();
  const NetworkInputs& inputs =
      encoder.encode({game, color}, game.rules(), game.has_just_passed(opponent(color)));
  std::string bytes;
  append_bytes(bytes, static_cast<float>(lead_of(color, head_start(game)).points()));
  append_bytes(bytes, static_cast<float>(label.lead.points()));
  append_bytes(bytes, label.win_rate);
  for (const Planes planes : inputs.planes) append_bytes(bytes, planes);
  for (const std::uint16_t chain : inputs.chains) append_bytes(bytes, chain);
  append_targets(bytes, label);
  return bytes;
}

int run(const Arguments& arguments) {
  const std::string& folder = arguments.text("output");
  std::filesystem::create_directories(folder);
  std::map<std::string, std::ofstream> files;
  InputEncoder encoder;
  int count = 0;
  for (const std::string& path : find_files(arguments.operands(), {".labels"})) {
    for_each_labelled_game(path, [&](LabelledGame labelled) {
      Game& game = labelled.game;
      const std::string name = fmt::format("{}/{}.samples", folder, to_string(game.size()));
      std::ofstream& file = files.try_emplace(name, name, std::ios::binary).first->second;
      for (; !labelled.labels.empty(); labelled.labels.pop_back(), ++count) {
        const Label& label = labelled.labels.back();
        while (game.move_count() > label.move_count) game.undo();
        game.set_komi(label.komi);
        file << sample(game, label, encoder);
      }
      if (!file.flush()) throw InputError{name + ": cannot be written"};
      show_progress(fmt::format("{} positions", count));
    });
  }
  print_line(fmt::format("{} positions, for the inputs with the signature {:016x}", count,
                         inputs_signature()));
  return 0;
}

}  // namespace

Tool inputs_tool() {
  return {"inputs",
          "LABELS_FILE_OR_FOLDER...",
          "Compute the network's inputs for labelled positions, for its trainer",
          {{"output", "FOLDER", "gets a file of samples for each board size"}},
          run};
}

}  // namespace ponnuki::lab
