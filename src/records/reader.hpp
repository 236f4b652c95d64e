#pragma once

#include <optional>

#include "base/log.hpp"
#include "records/tree.hpp"

namespace ponnuki::sgf {

inline constexpr std::string_view kEndingsOfRecords[]{".sgf", ".gib", ".ngf", ".ugf", ".ugi"};

// Room for the longest game, even with a setup after each move.
inline constexpr int kMaxDepth = 250'000;
inline constexpr int kMaxParts = 4'000'000;  // Nodes and values of one game.

// Reads the games of a file one after the other: SGF, or else Tygem's GIB, WBaduk's NGF or
// Pandanet's UGF, whatever the file's name. What it has to guess at, it warns of, and what it
// cannot read is an InputError. Both name the line.
class Reader {
 public:
  explicit Reader(std::string bytes, Log log = {});

  // None after the last. A file with no game at all is an error.
  std::optional<Tree> next_game();

  // Damage that comes after its main line is forgiven.
  Tree first_game() &&;

 private:
  Tree begin(bool forgives_variations);
  std::optional<std::size_t> find_game() const;
  void read_game(Tree& tree);
  void read_tree(Tree& tree);
  bool is_stray_parenthesis(const Tree& tree, std::size_t depth);
  bool starts_next_game(const Tree& tree, std::size_t depth);
  std::string read_outside_text(std::size_t end);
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
  std::optional<std::size_t> next_start_;
  bool has_begun_ = false;
  bool has_main_line_ = false;
  bool lacks_parenthesis_ = false;
  std::size_t closed_until_ = 0;
};

Collection read_collection(std::string bytes, const Log& log = {});

}  // namespace ponnuki::sgf
