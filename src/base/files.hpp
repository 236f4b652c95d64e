#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ponnuki {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr std::size_t kMaxFileBytes = 32 * kMegabyte;

// Names are UTF-8 on Windows too, which a path made straight from a string does not know there.
std::filesystem::path to_path(std::string_view name);

// The bytes of a regular file of at most kMaxFileBytes, or an InputError with the cause.
std::string read_file(const std::string& path);

// Replaces the file in one step, so that a failure (an InputError) leaves the old one whole.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace ponnuki
