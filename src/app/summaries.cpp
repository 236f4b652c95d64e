#include "app/summaries.hpp"

#include <fmt/core.h>

#include "base/platform.hpp"

namespace ponnuki {

void Summaries::print(std::string heading, const sgf::Tree& tree, const std::string& summary,
                      const std::filesystem::path& output) const {
  for (const Color color : kColors) {
    const std::string player = text_.player(tree, color);
    if (!player.empty()) heading += fmt::format(". {}: {}", title(color), player);
  }
  platform::write(platform::Stream::output,
                  fmt::format("{}\n{}\n\nThe review is in {}\n\n", printable(heading), summary,
                              printable(output.string())));
}

void Summaries::note_ranks(const sgf::Tree& tree, const Review& review) {
  if (text_.player(tree, Color::black) == text_.player(tree, Color::white)) return;
  for (const Color color : kColors) {
    const std::string player = pupil_.empty() ? text_.player(tree, color) : pupil_;
    if (player.empty() || !review.players[color].is_judged) continue;
    ++players_[player].count;
    players_[player].ranks += review.players[color].evidence;
  }
}

void Summaries::print_ranks() const {
  for (const auto& [name, games] : players_) {
    if (games.count < 2) continue;
    platform::write(platform::Stream::output,
                    fmt::format("Estimated rank of {} in {} games: {}.\n", printable(name),
                                games.count, to_string(games.ranks.estimate())));
  }
}

}  // namespace ponnuki
