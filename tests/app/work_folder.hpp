#pragma once

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "support/shell.hpp"

namespace ponnuki {

inline constexpr std::string_view kAnnsGame =
    "(;SZ[5]KM[0.5]PB[Ann]C[Ours];B[cc];W[aa];B[dd];W[ee])";

// A folder with game.sgf in it, in which the executable is run.
class WorkFolder : public TemporaryFolder {
 public:
  WorkFolder() { write("game.sgf", kAnnsGame); }

  // The input is printf's format. The output has standard error in it.
  Outcome run(std::string_view arguments, std::string_view input = "") const {
    return start(PONNUKI_ENGINE, arguments, input);
  }
  Outcome run_as_gnugo(std::string_view arguments, std::string_view input = "") const {
    return start(PONNUKI_ENGINE "-gnugo", arguments, input);
  }

  std::string read(std::string_view name) const { return read_file(path(name)); }

  std::string names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator{path("")}) {
      found.insert(entry.path().filename().string());
    }
    return join(found, " ");
  }

 private:
  Outcome start(std::string_view program, std::string_view arguments,
                std::string_view input) const {
    return shell(fmt::format("cd '{}' && printf '{}' | '{}' --playouts 2 --threads 1 {} 2>&1",
                             path(""), input, program, arguments));
  }
};

}  // namespace ponnuki
