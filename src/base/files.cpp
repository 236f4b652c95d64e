#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#include "base/error.hpp"

namespace ponnuki {

namespace fs = std::filesystem;

fs::path to_path(std::string_view name) { return std::u8string{name.begin(), name.end()}; }

std::string read_file(const std::string& path) {
  const fs::path source = to_path(path);
  std::error_code error;
  const fs::file_status status = fs::status(source, error);
  if (error) throw InputError{error.message()};
  // A pipe or a device might never end, or never begin.
  if (!fs::is_regular_file(status)) throw InputError{"not a regular file"};
  const std::uintmax_t size = fs::file_size(source, error);
  if (error) throw InputError{error.message()};
  if (size > kMaxFileBytes) throw InputError{"the file is larger than 32 MB"};

  std::string bytes(size, '\0');
  std::ifstream file{source, std::ios::binary};
  if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError{"the file cannot be read"};
  }
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  fs::path target = to_path(path);
  std::error_code error;
  const fs::file_status old = fs::status(target, error);
  if (fs::exists(old)) {
    if (!fs::is_regular_file(old)) throw InputError{"not a regular file"};
    if (!std::ofstream{target, std::ios::app}) throw InputError{"the file is read-only"};
    target = fs::canonical(target, error);  // Write through a link instead of replacing it.
  }
  const fs::path draft =
      target.parent_path() / (".ponnuki-" + std::to_string(std::random_device{}()));

  std::ofstream file{draft, std::ios::binary};
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (file) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target, error);
  } else {
    error.assign(errno != 0 ? errno : EIO, std::generic_category());
  }
  if (error) {
    const std::string cause = error.message();
    fs::remove(draft, error);
    throw InputError{cause};
  }
}

}  // namespace ponnuki
