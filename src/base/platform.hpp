#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "base/clock.hpp"

// All that the engine needs from the operating system beyond standard C++.
namespace ponnuki::platform {

// A file descriptor.
enum class Stream { input = 0, output = 1, error = 2 };

// Makes the standard streams binary, and a write to a closed one an error instead of a signal.
void prepare_streams();

// Waits for input. Returns 0 at its end. Takes no lock, so a waiting thread cannot hold up exit.
std::size_t read(Stream stream, std::span<char> buffer);

// These stay open until the process ends. On failure, errno has the cause.
std::optional<Stream> open_for_reading(const std::filesystem::path& path);
std::optional<Stream> open_for_appending(const std::filesystem::path& path);

// Makes an empty file, unless the name is taken. On failure, errno has the cause.
bool create_exclusively(const std::filesystem::path& path);

// False if the stream is closed. Takes no lock either.
bool write(Stream stream, std::string_view text);

// Returns once nobody reads standard output any more; false where that cannot be watched.
bool wait_until_output_closes();

bool is_terminal(Stream stream);

// Where this user's programs keep what they remember between runs. Empty if there is no such place.
std::filesystem::path state_folder();

// Used by all threads of this process.
Seconds cpu_time();

// The cores that this process may use.
int core_count();

}  // namespace ponnuki::platform
