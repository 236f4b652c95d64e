#include "support/fixtures.hpp"

#include <filesystem>
#include <random>

#include "base/files.hpp"
#include "evaluation/models.hpp"

namespace ponnuki {

Game diagram(std::string_view rows, std::string_view rules) {
  std::vector<std::string> lines = split(lower_case(rows), "/\n");
  for (std::string& line : lines) std::erase(line, ' ');
  std::erase(lines, "");
  const BoardSize size{static_cast<int>(lines.front().size()), static_cast<int>(lines.size())};
  std::vector<Placement> stones;
  for (const Point point : size.points()) {
    const char mark = lines.at(size.rows - 1 - point.row()).at(point.column());
    if (mark == 'x' || mark == 'o') {
      stones.push_back({point, mark == 'x' ? Cell::black : Cell::white});
    }
  }
  Game game{size, to_rules(rules).value()};
  game.set_up(stones, Color::black);
  return game;
}

Point at(std::string_view vertex) { return to_point(vertex).value(); }

void play(Game& game, std::string_view moves) {
  Color color = Color::black;
  for (const std::string& word : split(moves)) {
    if (const auto named = to_color(word)) {
      color = *named;
      continue;
    }
    REQUIRE_MESSAGE(game.is_legal({color, at(word)}), word);
    game.play({color, at(word)});
  }
}

const Models& models() {
  static const Models built_in;
  return built_in;
}

TemporaryFolder::TemporaryFolder()
    : path_{(std::filesystem::temp_directory_path() /
             ("ponnuki-test-" + std::to_string(std::random_device{}())))
                .string()} {
  std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

}  // namespace ponnuki
