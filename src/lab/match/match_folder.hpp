#pragma once

#include "lab/match/match_results.hpp"
#include "rules/point.hpp"

namespace ponnuki::lab {

// Where a match keeps its games and results.tsv. One run owns it at a time. Every failure is an
// InputError that names the file.
class MatchFolder {
 public:
  explicit MatchFolder(const std::string& path);
  MatchFolder(const MatchFolder&) = delete;
  MatchFolder& operator=(const MatchFolder&) = delete;
  ~MatchFolder();

  std::string results_path() const { return path_ + "/results.tsv"; }

  // What earlier runs have left, if anything.
  std::optional<MatchResults> read_results() const;
  std::vector<Move> read_moves(int game_number) const;

  // The last game of the results, with its record.
  void store(const MatchResults& results, const std::string& record);

 private:
  std::string record_path(int game_number) const;

  std::string path_;
  int lock_;
  bool has_stored_ = false;
};

}  // namespace ponnuki::lab
