#include "app/record_list.hpp"

#include <set>

#include "base/files.hpp"
#include "records/game_facts.hpp"
#include "records/reader.hpp"
#include "report/problem_set.hpp"
#include "report/stored_review.hpp"

namespace ponnuki {

std::vector<ListedFile> list_files(
    const std::vector<std::filesystem::path>& paths,
    const std::function<void(const std::filesystem::path&, const std::string&)>& fail) {
  std::vector<ListedFile> files;
  for (const std::filesystem::path& path : paths) {
    if (std::error_code error; !std::filesystem::is_directory(path, error)) {
      files.push_back({path, true});
      continue;
    }
    try {
      for (const auto& found : files_below(path, sgf::kEndingsOfRecords)) {
        files.push_back({found, false});
      }
    } catch (const InputError& error) {
      fail(path, error.what());
    }
  }
  return files;
}

void drop_our_own(std::vector<ListedFile>& files) {
  const auto is_ours = [](const ListedGame& listed) {
    return listed.game.tree[sgf::kRoot].has(sgf::kReviewProperty);
  };
  const auto is_our_file = [&](const ListedFile& file) {
    return !file.is_named && std::ranges::any_of(file.games, is_ours);
  };
  std::set<std::string> keys;
  const auto adds_a_game = [&](const ListedFile& file) {
    const std::size_t known = keys.size();
    for (const ListedGame& listed : file.games) {
      if (listed.blank && !is_our_problem(listed.game.tree)) {
        keys.insert(key_of(listed.blank->game));
      }
    }
    return keys.size() > known;
  };
  for (const ListedFile& file : files) {
    if (!is_our_file(file)) adds_a_game(file);
  }
  std::erase_if(files,
                [&](const ListedFile& file) { return is_our_file(file) && !adds_a_game(file); });
}

std::vector<ListedGame> games_in(std::vector<ListedFile> files) {
  drop_our_own(files);
  std::vector<ListedGame> games;
  for (ListedFile& file : files) {
    for (ListedGame& listed : file.games) {
      listed.game.number = games.size() + 1;
      if (listed.blank) games.push_back(std::move(listed));
    }
  }
  return games;
}

}  // namespace ponnuki
