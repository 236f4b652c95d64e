#include "engine/review_file.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "coach/annotation.hpp"
#include "records/game_facts.hpp"
#include "records/reader.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;

bool names_a_page(const fs::path& path) {
  const std::string name = lower_case(path.string());
  return name.ends_with(".html") || name.ends_with(".htm");
}

bool is_record_without_review(const fs::path& path) {
  try {
    const std::string bytes = read_file(path);
    if (is_review_page(bytes)) return false;
    sgf::Reader reader{bytes};
    std::optional<sgf::Tree> game = reader.next_game();
    try {
      while (game && !(*game)[sgf::kRoot].has(sgf::kReviewProperty)) game = reader.next_game();
    } catch (const InputError&) {
      return true;
    }
    return !game;
  } catch (const InputError&) {
    return false;
  }
}

sgf::Collection without_reviews(sgf::Collection games) {
  for (sgf::Tree& game : games) remove_annotations(game);
  return games;
}

}  // namespace

ReviewFile::ReviewFile(const fs::path& path, OutputFile::Naming naming, const fs::path& source,
                       sgf::Collection games, std::string encoding, const Log& log)
    : file_{path, log, naming},
      is_page_{names_a_page(path)},
      frame_{is_page_ ? page_frame() : PageFrame{}},
      games_{without_reviews(std::move(games))},
      encoding_{std::move(encoding)},
      log_{log} {
  if (naming == OutputFile::Naming::proposed) return;
  std::error_code error;
  if (fs::equivalent(path, source, error)) {
    throw InputError{"a review does not replace its own record; name another file"};
  }
  if (is_record_without_review(path)) {
    throw InputError{
        fmt::format("{} is a game record, which a review does not replace; name another file",
                    printable(path.string()))};
  }
  if (!fs::is_directory(fs::absolute(path).parent_path(), error)) {
    throw InputError{
        fmt::format("cannot write {}: its folder does not exist", printable(path.string()))};
  }
}

bool ReviewFile::is_earlier_review(const std::string& old) const {
  if (is_page_) return is_review_page(old);
  const sgf::Collection games = games_that_make_up(old);
  return !games.empty() && contains(games_, without_reviews(games));
}

void ReviewFile::add(ReviewedGame game) {
  if (!is_page_) {
    if (game.review) annotate(game.tree, *game.review);
    unwritten_ += sgf::to_text(game.tree);
  } else if (game.review) {
    unwritten_ = page_entry(game, encoding_, log_);
  }
  if (!file_.is_written()) {
    if (!game.review) return;
    file_.write(frame_.opening + unwritten_ + frame_.closing,
                [&](const std::string& old) { return is_earlier_review(old); });
  } else if (!unwritten_.empty()) {
    file_.extend(frame_.separator + unwritten_, frame_.closing);
  }
  unwritten_.clear();
}

}  // namespace ponnuki
