#pragma once

#include <filesystem>

#include "report/report.hpp"

namespace ponnuki {

struct ListedGame {
  ReviewedGame game;
  std::string subject = {};          // Of messages about it.
  std::optional<Review> blank = {};  // None if it cannot be replayed.
  std::optional<Color> pupil = {};
};

struct ListedFile {
  std::filesystem::path path;
  bool is_named;  // By the user, or else found in a folder.
  std::vector<ListedGame> games = {};
};

// The files that are named, and the records in and below the folders that are, by their names.
// A folder without any goes to `fail`.
std::vector<ListedFile> list_files(
    const std::vector<std::filesystem::path>& paths,
    const std::function<void(const std::filesystem::path&, const std::string&)>& fail);

// Of the files that were found in folders: our problems, and our reviews of games that are there
// too.
void drop_our_own(std::vector<ListedFile>& files);

// Of all the files but those, numbered in order.
std::vector<ListedGame> games_in(std::vector<ListedFile> files);

}  // namespace ponnuki
