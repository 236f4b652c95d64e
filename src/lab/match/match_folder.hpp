#pragma once

#include <boost/interprocess/sync/file_lock.hpp>

#include <filesystem>
#include <optional>

#include "lab/match/match_results.hpp"

namespace ponnuki::lab {

// Where a match keeps its games and results.tsv. One run owns it at a time. Every failure is an
// InputError that names the file.
class MatchFolder {
 public:
  explicit MatchFolder(std::filesystem::path path);

  std::filesystem::path results_path() const { return path_ / "results.tsv"; }

  // What earlier runs have left, if anything.
  std::optional<MatchResults> read_results() const;

  // The last game of the results, with its record.
  void store(const MatchResults& results, const std::string& record);

 private:
  std::filesystem::path path_;
  boost::interprocess::file_lock lock_;  // The system drops it however the process ends.
  bool has_stored_ = false;
};

}  // namespace ponnuki::lab
