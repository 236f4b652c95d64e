#pragma once

#include <filesystem>
#include <vector>

#include "base/log.hpp"
#include "coach/rating.hpp"

namespace ponnuki {

// A person's games, in a file that only ever gains a line, each by one write. So a crash costs at
// most its own game, and several engines can share the file.
class Profile {
 public:
  Profile(std::filesystem::path path, Log log) : path_{std::move(path)}, log_{std::move(log)} {}

  // Whatever is wrong with the file goes to the log. Games that it cannot take are kept in memory.
  std::vector<RatedGame> games() const;
  void add(const RatedGame& game);

  const std::filesystem::path& path() const { return path_; }

 private:
  std::string text() const;

  std::filesystem::path path_;
  Log log_;
  std::vector<RatedGame> unsaved_;
};

}  // namespace ponnuki
