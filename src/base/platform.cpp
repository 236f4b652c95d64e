#include "base/platform.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <thread>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#endif

namespace ponnuki::platform {
namespace {

std::optional<Stream> open_stream(const std::filesystem::path& path, int flags) {
#ifdef _WIN32
  const int descriptor = _wopen(path.c_str(), flags | O_BINARY, S_IREAD | S_IWRITE);
#else
  // A named pipe with no reader would never open.
  const int descriptor = open(path.c_str(), flags == O_RDONLY ? flags : flags | O_NONBLOCK, 0666);
#endif
  return descriptor < 0 ? std::nullopt : std::optional{static_cast<Stream>(descriptor)};
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<Stream> open_for_reading(const std::filesystem::path& path) {
  return open_stream(path, O_RDONLY);
}

bool create_exclusively(const std::filesystem::path& path) {
  const std::optional<Stream> file = open_stream(path, O_WRONLY | O_CREAT | O_EXCL);
  return file && close(static_cast<int>(*file)) == 0;
}

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

#ifdef _WIN32

namespace {

HANDLE handle_of(Stream stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(stream)));
}

}  // namespace

// O_APPEND binds only the C library's own writes. A handle with no other right binds all.
std::optional<Stream> open_for_appending(const std::filesystem::path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                  OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    errno = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return std::nullopt;
  }
  return static_cast<Stream>(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), O_WRONLY));
}

void prepare_streams() {
  _setmode(0, _O_BINARY);
  _setmode(1, _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

std::size_t read(Stream stream, std::span<char> buffer) {
  DWORD count = 0;
  ReadFile(handle_of(stream), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
  return count;
}

bool write(Stream stream, std::string_view text) {
  DWORD count = 0;
  return WriteFile(handle_of(stream), text.data(), static_cast<DWORD>(text.size()), &count,
                   nullptr) != 0;
}

bool wait_until_output_closes() { return false; }

std::filesystem::path state_folder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder != nullptr ? folder : L"";
}

Seconds cpu_time() {
  FILETIME unused;
  FILETIME kernel;
  FILETIME user;
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
  const auto seconds = [](FILETIME time) {
    return Seconds{(time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7};
  };
  return seconds(kernel) + seconds(user);
}

#else

namespace {

// After a failed call: was it only interrupted, or early on a non-blocking stream?
bool worth_retrying(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd ready{descriptor, event, 0};
  poll(&ready, 1, -1);
  return true;
}

}  // namespace

void prepare_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::optional<Stream> open_for_appending(const std::filesystem::path& path) {
  return open_stream(path, O_WRONLY | O_CREAT | O_APPEND);
}

std::size_t read(Stream stream, std::span<char> buffer) {
  const int descriptor = static_cast<int>(stream);
  while (true) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (!worth_retrying(descriptor, POLLIN)) return 0;
  }
}

bool write(Stream stream, std::string_view text) {
  const int descriptor = static_cast<int>(stream);
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (!worth_retrying(descriptor, POLLOUT)) {
      return false;
    }
  }
  return true;
}

bool wait_until_output_closes() {
  pollfd output{STDOUT_FILENO, 0, 0};
  while (poll(&output, 1, -1) < 0) {
    if (errno != EINTR) return false;
  }
  return (output.revents & (POLLERR | POLLHUP)) != 0;
}

std::filesystem::path state_folder() {
  const char* folder = std::getenv("XDG_STATE_HOME");
  if (folder != nullptr && *folder == '/') return folder;
  const char* home = std::getenv("HOME");
  return home != nullptr ? std::filesystem::path{home} / ".local" / "state" : "";
}

Seconds cpu_time() { return Seconds{static_cast<double>(std::clock()) / CLOCKS_PER_SEC}; }

#endif

}  // namespace ponnuki::platform
