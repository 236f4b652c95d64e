#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "records/record.hpp"

namespace ponnuki::lab {

using Corpus = std::vector<sgf::MoveSequence>;

// The files named, and those with one of these endings in the folders named, in order.
std::vector<std::filesystem::path> find_files(const std::vector<std::string>& paths,
                                              const std::vector<std::string_view>& endings);

// Visits every game in these records, gzipped or not, and folders, with a name for it. A game
// that cannot be read, or for which the visitor throws an InputError, is reported and skipped.
void for_each_record(const std::vector<std::string>& paths,
                     const std::function<void(const sgf::Record&, const std::string&)>& visit);

Corpus load_corpus(const std::vector<std::string>& paths);

}  // namespace ponnuki::lab
