#pragma once

#include "records/game_facts.hpp"
#include "records/reader.hpp"
#include "records/record.hpp"
#include "support/fixtures.hpp"

namespace ponnuki::sgf {

// A file's first game, and all that was said in reading it.
struct Loaded {
  explicit Loaded(const std::string& text)
      : tree{Reader{text}.first_game()}, record{read_record(text, log)} {}

  // "B Q16, W pass"
  std::string moves() const {
    return join(record.moves(), ", ", [](Move move) {
      return fmt::format("{} {}", initial(move.color), to_string(move.point));
    });
  }

  // In UTF-8.
  std::string text_of(std::string_view name) const {
    const Property* property = find_fact(tree, name);
    return property == nullptr ? "" : decoded_fact(tree, *property);
  }

  std::string warnings;
  Log log{[this](LogLevel, const std::string& line) { warnings += line; }};
  Tree tree;
  Record record;
};

}  // namespace ponnuki::sgf
