#include "lab/engine_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <mutex>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has no header for it.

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

constexpr int kDiscard = -1;

// Runs a script on these standard streams in a process group, which for 0 is a new one. Returns -1,
// with errno set, if it cannot.
int spawn(std::string script, std::array<int, 3> streams, const std::string& folder, int group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) {
    if (streams[stream] == kDiscard) {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
  }
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored_by_us;
  sigemptyset(&ignored_by_us);
  sigaddset(&ignored_by_us, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> words{shell.data(), flag.data(), script.data(), nullptr};
  pid_t process = -1;
  const int error = posix_spawn(&process, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  return error == 0 ? process : -1;
}

}  // namespace

// The engine and its children share a process group with a keeper, which ends them all once our end
// of its pipe closes. That happens however the lab ends, so no signal needs a handler.
EngineProcess::EngineProcess(const std::string& command, const std::string& folder, Seconds timeout,
                             bool verbose)
    : command_{command}, timeout_{timeout} {
  // An engine that another thread starts meanwhile must not inherit these pipes.
  static std::mutex starting;
  const std::lock_guard lock{starting};
  const auto [lifeline_out, lifeline_in] = private_pipe();
  const auto [commands_out, commands_in] = private_pipe();
  const auto [replies_out, replies_in] = private_pipe();
  keeper_ = spawn("read -r line; kill -s KILL 0", {lifeline_out, kDiscard, kDiscard}, "", 0);
  if (keeper_ > 0) {
    process_ =
        spawn(shell_script(command), {commands_out, replies_in, verbose ? STDERR_FILENO : kDiscard},
              folder, keeper_);
  }
  const int error = errno;
  for (const int theirs : {lifeline_out, commands_out, replies_in}) close(theirs);
  lifeline_ = lifeline_in;
  input_ = commands_in;
  output_ = replies_out;
  if (process_ > 0) return;
  for (const int ours : {lifeline_, input_, output_}) close(ours);
  throw std::system_error{error, std::generic_category(), "cannot start " + command};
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
  close(lifeline_);
  kill(-keeper_, SIGKILL);
  kill(process_, SIGKILL);  // It may have left the group.
  waitpid(process_, nullptr, 0);
  waitpid(keeper_, nullptr, 0);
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
      // Replies end up on the terminal and in our files.
      Reply reply{unread_.front() == '=',
                  join(split_lines(trim(unread_.substr(start, end - start))), "\n", printable)};
      unread_.erase(0, end + 2);
      return reply;
    }
    if (!read_more(deadline)) {
      throw EngineLost{EngineLost::Cause::crash, "it exited at " + quote(command)};
    }
  }
}

std::string EngineProcess::require(const std::string& command) {
  Reply reply = send(command);
  if (reply.success) return std::move(reply.text);
  throw InputError{fmt::format("{} refuses {}: {}", command_, quote(command), quote(reply.text))};
}

Seconds EngineProcess::cpu_time() {
  // KataGo's cputime is the wall time of its genmoves.
  const Reply reply = send("name").text == "KataGo" ? Reply{} : send("cputime");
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

std::string play_command(Move move) {
  return fmt::format("play {} {}", initial(move.color), to_string(move.point));
}

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string{letter};
  return word + "'";
}

std::string own_engine_command() {
  std::error_code error;
  const auto beside =
      std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / "ponnuki";
  return !error && std::filesystem::exists(beside) ? shell_word(beside.string()) : "ponnuki";
}

}  // namespace ponnuki::lab
