// The lab's only use of POSIX.

#include "lab/engine_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <mutex>

#include "base/platform.hpp"
#include "base/text.hpp"

namespace ponnuki::lab {
namespace {

constexpr Seconds kTimeToQuit{0.5};
constexpr std::size_t kLongestReply = std::size_t{64} << 20;

std::array<int, 2> private_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

// A plain command replaces the shell, so that the process whose time is measured is the engine.
std::string shell_script(const std::string& command) {
  const bool is_plain = command.find_first_of(";&|()\n") == std::string::npos &&
                        command.find('=') >= command.find(' ') && !command.starts_with("exec ");
  return is_plain ? "exec " + command : command;
}

}  // namespace

EngineProcess::EngineProcess(const std::string& command, const std::string& folder, Seconds timeout,
                             bool verbose)
    : timeout_{timeout} {
  // An engine that another thread starts meanwhile must not inherit these pipes.
  static std::mutex starting;
  const std::lock_guard lock{starting};
  const std::string script = shell_script(command);
  const auto [commands_out, commands_in] = private_pipe();
  const auto [replies_out, replies_in] = private_pipe();
  process_ = fork();
  if (process_ == 0) {
    dup2(commands_out, STDIN_FILENO);
    dup2(replies_in, STDOUT_FILENO);
    if (!verbose) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    std::signal(SIGPIPE, SIG_DFL);
    if (folder.empty() || chdir(folder.c_str()) == 0) {
      execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    }
    _exit(127);
  }
  close(commands_out);
  close(replies_in);
  input_ = commands_in;
  output_ = replies_out;
  if (process_ < 0) throw std::system_error{errno, std::generic_category(), "fork"};
}

EngineProcess::~EngineProcess() {
  platform::write(static_cast<platform::Stream>(input_), "quit\n");
  close(input_);
  try {
    const Seconds deadline = wall_time() + kTimeToQuit;
    while (read_more(deadline)) unread_.clear();
  } catch (const EngineLost&) {
    // It has had its chance.
  }
  close(output_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

bool EngineProcess::read_more(Seconds deadline) {
  pollfd ready{output_, POLLIN, 0};
  const double milliseconds = std::min((deadline - wall_time()).count() * 1000, 2e9);
  if (milliseconds <= 0 || poll(&ready, 1, static_cast<int>(milliseconds)) == 0 ||
      unread_.size() > kLongestReply) {
    throw EngineLost{EngineLost::Cause::hang, fmt::format("no reply in {} s", timeout_.count())};
  }
  std::array<char, 4096> buffer{};
  const ssize_t count = read(output_, buffer.data(), buffer.size());
  if (count <= 0) return false;
  std::remove_copy(buffer.begin(), buffer.begin() + count, std::back_inserter(unread_), '\r');
  return true;
}

Reply EngineProcess::send(const std::string& command) {
  platform::write(static_cast<platform::Stream>(input_), command + '\n');
  const Seconds deadline = wall_time() + timeout_;
  while (true) {
    // Some engines print other lines before a reply.
    while (!unread_.empty() && unread_.front() != '=' && unread_.front() != '?' &&
           unread_.find('\n') != std::string::npos) {
      unread_.erase(0, unread_.find('\n') + 1);
    }
    if (const std::size_t end = unread_.find("\n\n"); end != std::string::npos) {
      const std::size_t start = unread_.find_first_not_of("0123456789", 1);
      Reply reply{unread_.front() == '=', std::string{trim(unread_.substr(start, end - start))}};
      unread_.erase(0, end + 2);
      return reply;
    }
    if (!read_more(deadline)) {
      throw EngineLost{EngineLost::Cause::crash, "it exited at " + quote(command)};
    }
  }
}

Seconds EngineProcess::cpu_time() {
  const Reply reply = send("cputime");
  if (const auto seconds = to_real(reply.text); seconds && reply.success) return Seconds{*seconds};
#ifdef __linux__
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(process_, &clock) == 0 && clock_gettime(clock, &used) == 0) {
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
  }
#endif
  return Seconds{0};
}

std::string own_engine_command() {
  std::error_code error;
  const auto beside =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / "ponnuki";
  return !error && std::filesystem::exists(beside) ? '"' + beside.string() + '"' : "ponnuki";
}

}  // namespace ponnuki::lab
