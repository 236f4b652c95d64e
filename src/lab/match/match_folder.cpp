#include "lab/match/match_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <utility>

#include "base/files.hpp"
#include "engine/output_file.hpp"
#include "records/record.hpp"

namespace ponnuki::lab {
namespace {

template <typename Action>
auto naming(const std::string& path, const Action& action) {
  try {
    return action(path);
  } catch (const InputError& error) {
    throw InputError{path + ": " + error.what()};
  }
}

}  // namespace

// The system drops the lock when the process ends, however it ends.
MatchFolder::MatchFolder(const std::string& path) : path_{path} {
  std::filesystem::create_directories(path);
  lock_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (lock_ >= 0 && flock(lock_, LOCK_EX | LOCK_NB) == 0) return;
  const std::string cause = errno == EWOULDBLOCK ? "another match is running in this folder"
                                                 : std::generic_category().message(errno);
  close(lock_);
  throw InputError{path + ": " + cause};
}

MatchFolder::~MatchFolder() { close(lock_); }

std::optional<MatchResults> MatchFolder::read_results() const {
  if (!std::filesystem::exists(results_path())) return std::nullopt;
  return naming(results_path(),
                [](const std::string& path) { return parse_results(read_file(path)); });
}

std::vector<Move> MatchFolder::read_moves(int game_number) const {
  if (!std::filesystem::exists(record_path(game_number))) return {};
  return naming(record_path(game_number),
                [](const std::string& path) { return sgf::read_record(read_file(path)).moves(); });
}

// Only a run's first game rewrites the file, so a match takes time in proportion to its games.
void MatchFolder::store(const MatchResults& results, const std::string& record) {
  const GameResult& game = results.games.back();
  OutputFile{record_path(game.number), {}}.write(record);
  naming(results_path(), [&](const std::string& path) {
    if (!std::exchange(has_stored_, true)) return write_file(path, to_text(results));
    std::ofstream file{path, std::ios::app | std::ios::binary};
    if (!(file << to_row(game) << std::flush)) throw InputError{"the file cannot be written"};
  });
}

std::string MatchFolder::record_path(int game_number) const {
  return fmt::format("{}/game-{:04}.sgf", path_, game_number);
}

}  // namespace ponnuki::lab
