#include "lab/corpus.hpp"

#include <zlib.h>

#include <memory>

#include "base/files.hpp"
#include "lab/progress.hpp"
#include "records/reader.hpp"

namespace ponnuki::lab {
namespace {

namespace fs = std::filesystem;

// A whole file of any size, unpacked if it is gzipped.
std::string read_collection(const fs::path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file{gzopen(path.c_str(), "rb"), gzclose};
  if (!file) throw InputError{path.string() + ": cannot be opened"};
  std::string bytes;
  std::array<char, 1 << 16> block{};
  int count = 0;
  while ((count = gzread(file.get(), block.data(), block.size())) > 0) {
    bytes.append(block.data(), count);
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status != Z_OK) throw InputError{path.string() + ": damaged or cut off"};
  return bytes;
}

}  // namespace

std::vector<fs::path> find_files(const std::vector<std::string>& paths,
                                 const std::vector<std::string_view>& endings) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw InputError{path + ": no such file or folder"};
    if (!fs::is_directory(path)) {
      files.push_back(to_path(path));
      continue;
    }
    std::ranges::copy(about_file(path, [&] { return files_below(path, endings); }),
                      std::back_inserter(files));
  }
  return files;
}

void for_each_record(const std::vector<std::string>& paths,
                     const std::function<void(const sgf::Record&, const std::string&)>& visit) {
  std::vector endings(std::begin(sgf::kEndingsOfRecords), std::end(sgf::kEndingsOfRecords));
  endings.emplace_back(".sgf.gz");
  for (const fs::path& path : find_files(paths, endings)) {
    std::string name = path.string();
    show_progress("Reading " + name);
    const Log log{
        [&](LogLevel, const std::string& text) { print_line(fmt::format("{}: {}", name, text)); }};
    sgf::Reader reader{read_collection(path), log};
    for (int number = 1;; ++number) {
      name = fmt::format("{}, game {}", path.string(), number);
      std::optional<sgf::Tree> tree;
      try {
        tree = reader.next_game();
        if (tree) visit(sgf::read_record(*tree), name);
      } catch (const InputError& error) {
        print_line(fmt::format("{}: skipped{}: {}", name, tree ? "" : ", with the rest of the file",
                               error.what()));
      }
      if (!tree) break;
    }
  }
}

Corpus load_corpus(const std::vector<std::string>& paths) {
  Corpus corpus;
  for_each_record(paths, [&](const sgf::Record& record, const std::string&) {
    corpus.push_back(record.first_sequence());
  });
  if (corpus.empty()) throw InputError{"no games in " + join(paths, ", ")};
  return corpus;
}

}  // namespace ponnuki::lab
