#include "lab/match/match_folder.hpp"

#include <fmt/core.h>

#include <fstream>
#include <utility>

#include "base/files.hpp"
#include "engine/output_file.hpp"

namespace ponnuki::lab {

MatchFolder::MatchFolder(std::filesystem::path path) : path_{std::move(path)} {
  std::filesystem::create_directories(path_);
  about_file(path_, [&] {
    const std::filesystem::path file = path_ / ".lock";
    create_file(file, "");
    lock_ = boost::interprocess::file_lock{writable_file(file).c_str()};
    if (!lock_.try_lock()) throw InputError{"another match is running in this folder"};
  });
}

std::optional<MatchResults> MatchFolder::read_results() const {
  if (!std::filesystem::exists(results_path())) return std::nullopt;
  return about_file(results_path(), [&] { return parse_results(read_file(results_path())); });
}

// Only a run's first game rewrites the file, so a match takes time in proportion to its games.
void MatchFolder::store(const MatchResults& results, const std::string& record) {
  const GameResult& game = results.games.back();
  OutputFile{path_ / fmt::format("game-{:04}.sgf", game.number), {}}.write(record);
  about_file(results_path(), [&] {
    if (!std::exchange(has_stored_, true)) return write_file(results_path(), to_text(results));
    std::ofstream file{results_path(), std::ios::app | std::ios::binary};
    if (!(file << to_row(game) << std::flush)) throw InputError{"the file cannot be written"};
  });
}

}  // namespace ponnuki::lab
