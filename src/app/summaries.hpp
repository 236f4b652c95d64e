#pragma once

#include <filesystem>
#include <map>

#include "report/report.hpp"

namespace ponnuki {

// What a run of reviews prints: a few lines on each game, and the ranks of recurring players.
class Summaries {
 public:
  // Without a pupil, each name in the records is a player.
  Summaries(TextReader& text, std::string pupil) : text_{text}, pupil_{std::move(pupil)} {}

  void print(std::string heading, const sgf::Tree& tree, const std::string& summary,
             const std::filesystem::path& output) const;

  void note_ranks(const sgf::Tree& tree, const Review& review);
  void print_ranks() const;

 private:
  struct Games {
    int count = 0;
    RankEvidence ranks;
  };

  TextReader& text_;
  std::string pupil_;
  std::map<std::string, Games> players_;
};

}  // namespace ponnuki
