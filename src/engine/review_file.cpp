#include "engine/review_file.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "records/game_facts.hpp"
#include "records/reader.hpp"
#include "report/annotation.hpp"
#include "settings/errand.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;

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

void check_output(const fs::path& path, std::span<const fs::path> sources) {
  std::error_code error;
  if (std::ranges::any_of(sources,
                          [&](const fs::path& one) { return fs::equivalent(path, one, error); })) {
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

ReviewFile::ReviewFile(const fs::path& path, OutputFile::Naming naming, sgf::Collection games,
                       TextReader text)
    : file_{path, text.log, naming},
      is_page_{names_a_page(path)},
      frame_{is_page_ ? page_frame() : PageFrame{}},
      games_{without_reviews(std::move(games))},
      text_{std::move(text)} {}

bool ReviewFile::is_earlier_review(const std::string& old) const {
  if (is_page_) {
    return is_review_page(old) &&
           reviews_in_page(old).size() <= std::max<std::size_t>(taken_over_, 1);
  }
  const sgf::Collection games = games_that_make_up(old);
  return !games.empty() && contains(games_, without_reviews(games));
}

void ReviewFile::add(ReviewedGame game) {
  if (!is_page_) {
    if (game.review) annotate(game.tree, *game.review);
    unwritten_.push_back(sgf::to_text(game.tree));
  } else if (game.review) {
    unwritten_.push_back(game_entry(game, text_));
  }
  flush(game.review.has_value());
}

void ReviewFile::add_entry(const std::string& entry) {
  unwritten_.push_back(entry);
  flush(false);
}

void ReviewFile::flush(bool has_review) {
  if (unwritten_.empty() || (!has_review && !file_.is_written())) return;
  const std::string text = join(std::exchange(unwritten_, {}), frame_.separator);
  if (file_.is_written()) return file_.extend(frame_.separator + text, frame_.closing);
  file_.write(frame_.opening + text + frame_.closing,
              [&](const std::string& old) { return is_earlier_review(old); });
}

}  // namespace ponnuki
