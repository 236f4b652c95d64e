#include "engine/profile.hpp"

#include <fstream>

#include "base/files.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kProfileHeading = "# ponnuki profile, format 1";
constexpr std::array<std::string_view, 3> kOutcomeWords{"lost", "drew", "won"};

// The outcome comes last, so a line that was cut short is not taken for a game.
std::string to_line(const RatedGame& game) {
  return fmt::format(
      "{:.2f} {}{}", game.opponent,
      game.play ? fmt::format("{:.2f} {:.2f} ", game.play->mean, game.play->deviation) : "",
      kOutcomeWords[static_cast<int>(2 * game.outcome)]);
}

std::optional<RatedGame> to_rated_game(std::string_view line) {
  std::vector<std::string> words = split(lower_case(line));
  if (words.size() != 2 && words.size() != 4) return std::nullopt;
  const auto* outcome = std::ranges::find(kOutcomeWords, words.back());
  if (outcome == kOutcomeWords.end()) return std::nullopt;
  words.pop_back();
  std::vector<double> numbers;
  for (const std::string& word : words) {
    const std::optional<double> number = to_real(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  RatedGame game{numbers[0], static_cast<double>(outcome - kOutcomeWords.begin()) / 2};
  if (numbers.size() > 1) game.play = {numbers[1], numbers[2]};
  return game;
}

// All but headings and blank lines. Two engines that begin the file at once write a heading each.
std::vector<std::string> game_lines(std::string_view text) {
  std::vector<std::string> lines = split_lines(text);
  for (std::string& line : lines) line = std::string{trim(line)};
  std::erase(lines, "");
  if (!lines.empty() && !kProfileHeading.starts_with(lines.front())) {
    throw InputError{"it is no profile, or one of a later release"};
  }
  std::erase_if(lines, [](const std::string& line) { return kProfileHeading.starts_with(line); });
  return lines;
}

}  // namespace

std::string Profile::text() const {
  std::error_code error;
  return std::filesystem::exists(path_, error) ? decode_text(read_file(path_)) : "";
}

std::vector<RatedGame> Profile::games() const {
  std::vector<RatedGame> games;
  try {
    for (const std::string& line : game_lines(text())) {
      if (const std::optional<RatedGame> game = to_rated_game(line)) {
        games.push_back(*game);
      } else {
        log_.warning("{}: skipped the damaged line {}", path_.string(), quote(line));
      }
    }
  } catch (const InputError& error) {
    log_.warning("Cannot read {}: {}", path_.string(), error.what());
  }
  games.insert(games.end(), unsaved_.begin(), unsaved_.end());
  return games;
}

void Profile::add(const RatedGame& game) try {
  const std::string old = text();
  // A crash may have left the last line without its end.
  std::string addition = old.empty() || old.ends_with('\n') ? "" : "\n";
  if (game_lines(old).empty()) addition += fmt::format("{}\n", kProfileHeading);
  addition += to_line(game) + '\n';
  std::error_code ignored;
  std::filesystem::create_directories(path_.parent_path(), ignored);
  std::ofstream file{path_, std::ios::binary | std::ios::app};
  if (!(file << addition << std::flush)) throw InputError{"it cannot be written"};
} catch (const InputError& error) {
  log_.warning("The game is not saved in {}: {}", path_.string(), error.what());
  unsaved_.push_back(game);
}

}  // namespace ponnuki
