#include "engine/output_file.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "records/reader.hpp"

namespace ponnuki {
namespace {

namespace fs = std::filesystem;

// As NAME.sgf, NAME-2.sgf and so on, with `suffix` after NAME. Returns the path.
fs::path create_under_free_name(const fs::path& proposed, std::string_view suffix,
                                std::string_view bytes) {
  for (int copy = 1;; ++copy) {
    const std::string name =
        fmt::format("{}{}{}{}", proposed.stem().string(), suffix,
                    copy == 1 ? "" : fmt::format("-{}", copy), proposed.extension().string());
    fs::path path = proposed.parent_path() / to_path(name);
    if (create_file(path, bytes)) return path;
  }
}

// Returns the file's new path.
fs::path set_aside(const fs::path& file) {
  fs::path refuge = create_under_free_name(file, "-old", "");
  std::error_code error;
  fs::rename(file, refuge, error);
  if (!error) return refuge;
  const std::string cause = error.message();
  fs::remove(refuge, error);
  throw InputError{cause};
}

template <typename Action>
void naming_the_file(const fs::path& path, const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    throw InputError{fmt::format("cannot write {}: {}", printable(path.string()), error.what())};
  }
}

bool has_properties_of(const sgf::Node& whole, const sgf::Node& part) {
  return std::ranges::all_of(part.properties, [&](const sgf::Property& wanted) {
    return std::ranges::any_of(whole.properties, [&](const sgf::Property& property) {
      return property.name == wanted.name && property.values == wanted.values;
    });
  });
}

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

}  // namespace

void OutputFile::write(std::string text) {
  write(text, [&](const std::string& old) {
    const sgf::Collection games = games_that_make_up(old);
    return !games.empty() && contains(games_that_make_up(text), games);
  });
}

void OutputFile::write(std::string text, const IsSpare& is_spare) {
  naming_the_file(path_, [&] {
    if (naming_ == Naming::given || is_written()) return take_place(text, is_spare);
    path_ = create_under_free_name(path_, "", text);
  });
  written_ = std::move(text);
}

void OutputFile::take_place(const std::string& text, const IsSpare& is_spare) const {
  const auto may_go = [&](const fs::path& path) {
    try {
      const std::string old = read_file(path);
      return trim(old).empty() || old == written_ || old == text || is_spare(old);
    } catch (const InputError&) {
      return false;
    }
  };
  // Another process may take the name between any two steps.
  for (fs::path path = path_; !create_file(path, text);) {
    path = writable_file(path);
    if (may_go(path)) return write_file(path, text);
    log_.warning("What was in {} is kept as {}", printable(path_.string()),
                 printable(set_aside(path).string()));
  }
}

void OutputFile::extend(std::string_view more, std::string_view ending) {
  const std::size_t kept = written_.size() - ending.size();
  const std::string tail = std::string{more} + std::string{ending};
  if (std::error_code gone; fs::file_size(path_, gone) != written_.size()) {
    return write(written_.substr(0, kept) + tail);  // Somebody else has written there.
  }
  naming_the_file(path_, [&] { replace_ending(path_, ending, tail); });
  written_.replace(kept, ending.size(), tail);
}

bool contains(const sgf::Tree& whole, const sgf::Tree& part) {
  if (whole.text_before.find(part.text_before) == std::string::npos ||
      whole.text_after.find(part.text_after) == std::string::npos ||
      !has_properties_of(whole[sgf::kRoot], part[sgf::kRoot])) {
    return false;
  }
  std::vector<std::pair<sgf::NodeId, sgf::NodeId>> matched{{sgf::kRoot, sgf::kRoot}};
  while (!matched.empty()) {
    const auto [in_whole, in_part] = matched.back();
    matched.pop_back();
    std::vector<sgf::NodeId> candidates = whole[in_whole].children;
    for (const sgf::NodeId child : part[in_part].children) {
      const auto found = std::ranges::find_if(candidates, [&](sgf::NodeId candidate) {
        return has_properties_of(whole[candidate], part[child]);
      });
      if (found == candidates.end()) return false;
      matched.emplace_back(*found, child);
      candidates.erase(found);
    }
  }
  return true;
}

bool contains(const sgf::Collection& whole, const sgf::Collection& part) {
  auto next = whole.begin();
  return std::ranges::all_of(part, [&](const sgf::Tree& wanted) {
    next = std::find_if(next, whole.end(),
                        [&](const sgf::Tree& game) { return contains(game, wanted); });
    if (next == whole.end()) return false;
    ++next;
    return true;
  });
}

sgf::Collection games_that_make_up(const std::string& bytes) {
  try {
    sgf::Collection games = sgf::read_collection(bytes);
    if (without_spaces(sgf::to_text(games)) != without_spaces(decode_text(bytes))) games.clear();
    return games;
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace ponnuki
