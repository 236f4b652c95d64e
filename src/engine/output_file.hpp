#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "base/log.hpp"
#include "records/tree.hpp"

namespace ponnuki {

// The rule for all saving but printsgf, which by GTP replaces its file: nothing is lost. A file
// that is in the way is replaced only if it has nothing of its own, and else is kept under another
// name. A failure is an InputError that names the file.
class OutputFile {
 public:
  // Whether a file with these bytes has nothing of its own.
  using IsSpare = std::function<bool(const std::string& old)>;

  // Of a name that the user has not given, nothing is in the way: the first free one is taken.
  enum class Naming { given, proposed };

  OutputFile(std::filesystem::path path, Log log, Naming naming = Naming::given)
      : path_{std::move(path)}, log_{std::move(log)}, naming_{naming} {}

  const std::filesystem::path& path() const { return path_; }
  bool is_written() const { return !written_.empty(); }

  // What this object wrote before is a draft, and spare. So is any record that `text` contains.
  void write(std::string text);
  void write(std::string text, const IsSpare& is_spare);

  // Adds to what was written, ahead of its `ending`, at the cost of the addition alone.
  void extend(std::string_view more, std::string_view ending);

 private:
  void take_place(const std::string& text, const IsSpare& is_spare) const;

  std::filesystem::path path_;
  Log log_;
  Naming naming_;
  std::string written_;
};

// Whether `whole` has every node, property and word of `part`.
bool contains(const sgf::Tree& whole, const sgf::Tree& part);
bool contains(const sgf::Collection& whole, const sgf::Collection& part);

// The games of a file, if they tell all that it holds. None for a damaged file or another format.
sgf::Collection games_that_make_up(const std::string& bytes);

}  // namespace ponnuki
