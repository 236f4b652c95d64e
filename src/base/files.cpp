#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>

#include "base/platform.hpp"

namespace ponnuki {

namespace fs = std::filesystem;

namespace {

InputError failure_of_last_call() {
  return InputError{std::generic_category().message(errno != 0 ? errno : EIO)};
}

bool overwrite(const fs::path& target, std::uintmax_t offset, std::string_view bytes) {
  std::ofstream file{target, std::ios::binary | std::ios::in};
  file.seekp(static_cast<std::streamoff>(offset));
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file.good();
}

}  // namespace

fs::path to_path(std::string_view name) { return std::u8string{name.begin(), name.end()}; }

std::string read_file(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw InputError{error.message()};
  // A pipe or a device might never end, or never begin.
  if (!fs::is_regular_file(status)) throw InputError{"not a regular file"};
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw InputError{error.message()};
  if (size > kMaxFileBytes) throw InputError{"the file is larger than 32 MB"};

  std::string bytes(size, '\0');
  std::ifstream file{path, std::ios::binary};
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError{"the file cannot be read"};
  }
  return bytes;
}

std::vector<fs::path> files_below(const fs::path& folder,
                                  std::span<const std::string_view> endings) try {
  std::vector<fs::path> files;
  fs::recursive_directory_iterator entry{folder, fs::directory_options::skip_permission_denied};
  for (; entry != end(entry); ++entry) {
    const std::string name = lower_case(entry->path().filename().string());
    const auto fits = [&](std::string_view ending) { return name.ends_with(ending); };
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::ranges::any_of(endings, fits) && !entry->is_directory()) {
      files.push_back(entry->path());
    }
  }
  if (files.empty()) {
    throw InputError{"the folder has no " + std::string{endings.front()} + " files"};
  }
  std::ranges::sort(files, {}, [](const fs::path& path) {
    return std::pair{in_natural_order(path.string()), path};
  });
  return files;
} catch (const fs::filesystem_error& error) {
  throw InputError{error.code().message()};
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  const fs::path target = fs::exists(old) ? writable_file(path) : path;
  fs::path draft;
  do {
    draft = target.parent_path() / (".ponnuki-" + std::to_string(std::random_device{}()));
  } while (!create_file(draft, bytes));
  if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
  fs::rename(draft, target, error);
  if (!error) return;
  const std::string cause = error.message();
  fs::remove(draft, error);
  throw InputError{cause};
}

bool create_file(const fs::path& path, std::string_view bytes) {
  if (!platform::create_exclusively(path)) {
    if (errno == EEXIST) return false;
    throw failure_of_last_call();
  }
  if (overwrite(path, 0, bytes)) return true;
  const InputError failure = failure_of_last_call();
  std::error_code ignored;
  fs::remove(path, ignored);
  throw InputError{failure};
}

void replace_ending(const fs::path& path, std::string_view ending, std::string_view bytes) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw InputError{error.message()};
  if (overwrite(path, size - ending.size(), bytes)) return;
  const InputError failure = failure_of_last_call();
  fs::resize_file(path, size, error);
  overwrite(path, size - ending.size(), ending);
  throw InputError{failure};
}

fs::path writable_file(const fs::path& path) {
  std::error_code error;
  fs::path target = fs::canonical(path, error);
  if (error || !fs::is_regular_file(target, error)) throw InputError{"not a regular file"};
  if (!std::ofstream{target, std::ios::app}) throw InputError{"the file is read-only"};
  return target;
}

}  // namespace ponnuki
