#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ponnuki {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr std::size_t kMaxFileBytes = 32 * kMegabyte;

// For a name that a user gave. It is UTF-8 on Windows too, which a path made straight from a string
// does not know there.
std::filesystem::path to_path(std::string_view name);

// Puts the file's name before the cause of an InputError.
template <typename Action>
auto about_file(const std::filesystem::path& path, const Action& action) try {
  return action();
} catch (const InputError& error) {
  throw InputError{printable(path.string()) + ": " + error.what()};
}

// The bytes of a regular file of at most kMaxFileBytes, or an InputError with the cause.
std::string read_file(const std::filesystem::path& path);

// Those in and below a folder whose names end in one of these ways, in natural order. Hidden ones
// are left out. If there are none, that is an InputError.
std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder,
                                               std::span<const std::string_view> endings);

// Each of the following throws an InputError with the cause, and then has changed nothing. What a
// user asks to have saved goes through OutputFile, which decides what may be replaced.

// Replaces the file in one step.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// False if the name is taken, however lately.
bool create_file(const std::filesystem::path& path, std::string_view bytes);

// Writes `bytes`, which are no shorter, over the `ending` that the file has.
void replace_ending(const std::filesystem::path& path, std::string_view ending,
                    std::string_view bytes);

// The file that the path or its link leads to, if that is one which may be written.
std::filesystem::path writable_file(const std::filesystem::path& path);

}  // namespace ponnuki
