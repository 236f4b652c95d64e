#pragma once

#include <optional>

#include "base/log.hpp"
#include "records/tree.hpp"

namespace ponnuki::sgf {

// Room for the longest game, even with a setup after each move.
inline constexpr int kMaxDepth = 250'000;
inline constexpr int kMaxParts = 4'000'000;  // Nodes and values of one game.

// Reads the games of a file one after the other. What it has to guess at, it warns of, and what it
// cannot read is an InputError. Both name the line.
class Reader {
 public:
  explicit Reader(std::string bytes, Log log = {});

  // None after the last. A file with no game at all is an error.
  std::optional<Tree> next_game() { return read(false); }

  // Of the first game. Nothing after it is looked at.
  Tree main_line() && { return *read(true); }

 private:
  std::optional<Tree> read(bool main_line_only);
  std::optional<std::size_t> find_game() const;
  Tree read_tree(bool main_line_only);
  bool starts_next_game(const Tree& tree, std::size_t depth);
  void read_property(Node& node);
  std::string read_value(std::string_view name);
  bool is_at_value();
  void count_part();
  void skip_to(std::size_t end);

  bool is_unicode_;  // Whatever CA says.
  std::string text_;
  Log log_;
  std::size_t at_ = 0;
  int line_ = 1;
  int parts_ = 0;
  int warnings_left_ = 10;
  bool has_read_game_ = false;
  bool lacks_parenthesis_ = false;
  std::size_t closed_until_ = 0;
};

Collection read_collection(std::string bytes, const Log& log = {});

}  // namespace ponnuki::sgf
