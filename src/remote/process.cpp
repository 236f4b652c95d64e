#include "remote/process.hpp"

#ifdef __MINGW32__
#define __kernel_entry  // Boost 1.74 takes this annotation of Microsoft's for granted.
#endif

#include <boost/algorithm/string/replace.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/cmd.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/start_dir.hpp>

#include <array>
#include <csignal>
#include <ctime>
#include <mutex>

#include "base/error.hpp"

namespace ponnuki::remote {
namespace {

namespace asio = boost::asio;
namespace bp = boost::process;

#ifdef _WIN32

// A program and its children, as a job that the system ends once nobody holds it.
class Family {
 public:
  Family() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(group_.native_handle(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
  }

  template <typename... Setup>
  void start(const std::string& command, Setup&&... setup) {
    program_ = bp::child{bp::cmd = command, group_, std::forward<Setup>(setup)...};
  }

  Seconds cpu_time() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(group_.native_handle(), JobObjectBasicAccountingInformation, &used,
                              sizeof used, nullptr);
    const auto ticks = used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
    return Seconds{static_cast<double>(ticks) * 1e-7};
  }

 private:
  bp::group group_;
  bp::child program_;
};

void keep_from_children(const bp::async_pipe& /*pipe*/) {}

#else

template <typename Pipe>
void keep_from_children(const Pipe& pipe) {
  for (const int end : {pipe.native_source(), pipe.native_sink()}) fcntl(end, F_SETFD, FD_CLOEXEC);
}

// A plain command replaces the shell, so that the process whose time is measured is the program.
std::string shell_script(const std::string& command) {
  const bool is_plain = command.find_first_of(";&|()\n") == std::string::npos &&
                        command.find('=') >= command.find(' ') && !command.starts_with("exec ");
  return is_plain ? "exec " + command : command;
}

// A program and its children share a process group with a keeper, which ends them all once our end
// of its pipe closes. That happens however this process ends, so no signal needs a handler.
class Family {
 public:
  Family() {
    keep_from_children(lifeline_);
    keeper_ = shell("read -r line; kill -s KILL 0", (bp::std_in < lifeline_),
                    (bp::std_out & bp::std_err) > bp::null);
  }

  // Boost's destructors would leave zombies.
  ~Family() {
    std::error_code ignored;
    group_.terminate(ignored);
    for (bp::child* child : {&program_, &keeper_}) {
      if (!child->valid()) continue;
      kill(child->id(), SIGKILL);  // It may have left the group.
      child->wait(ignored);
    }
  }

  template <typename... Setup>
  void start(const std::string& command, Setup&&... setup) {
    const auto restore_signal = [](auto& /*executor*/) { std::signal(SIGPIPE, SIG_DFL); };
    program_ = shell(shell_script(command), bp::extend::on_exec_setup = restore_signal,
                     std::forward<Setup>(setup)...);
  }

  Seconds cpu_time() const {
    timespec used{};
#ifdef __linux__
    if (clockid_t clock{}; clock_getcpuclockid(program_.id(), &clock) == 0) {
      clock_gettime(clock, &used);
    }
#endif
    return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
  }

 private:
  // bp::shell would put the script in quotes.
  template <typename... Setup>
  bp::child shell(const std::string& script, Setup&&... setup) {
    return bp::child{bp::exe = "/bin/sh", bp::args = std::vector<std::string>{"-c", script}, group_,
                     std::forward<Setup>(setup)...};
  }

  bp::pipe lifeline_;
  bp::group group_;
  bp::child keeper_;
  bp::child program_;
};

#endif

}  // namespace

struct Process::Parts {
  explicit Parts(const Launch& launch) {
    keep_from_children(input);
    keep_from_children(output);
    const auto start = [&](const auto& log) {
      family.start(launch.command, (bp::std_in < input), (bp::std_out > output), log,
                   bp::start_dir = launch.folder.empty() ? "." : launch.folder.string());
    };
    if (launch.shows_log) {
      start(bp::std_err > stderr);
    } else {
      start(bp::std_err > bp::null);
    }
  }

  // Runs the operation that `begin` starts on the pipe, and returns the bytes that it moved. None
  // if the deadline passes.
  template <typename Begin>
  std::optional<std::size_t> transfer(bp::async_pipe& pipe, Seconds deadline, const Begin& begin) {
    std::optional<std::size_t> moved;
    begin([&](boost::system::error_code error, std::size_t bytes) {
      if (error != boost::asio::error::operation_aborted) moved = bytes;
    });
    events.restart();
    events.run_for(std::chrono::ceil<std::chrono::milliseconds>(deadline - wall_time()));
    if (moved) return moved;
    pipe.cancel();
    events.restart();
    events.run();
    return moved;
  }

  Family family;  // First, or its keeper would hold the pipes open.
  asio::io_context events;
  bp::async_pipe input{events};
  bp::async_pipe output{events};
};

Process::Process(const Launch& launch) try {
  // A program that another thread starts meanwhile must not inherit these pipes.
  static std::mutex starting;
  const std::lock_guard lock{starting};
  parts_ = std::make_unique<Parts>(launch);
} catch (const std::runtime_error& error) {
  throw InputError{"cannot start " + launch.command + ": " + error.what()};
}

Process::~Process() = default;

bool Process::write(std::string_view text, Seconds deadline) {
  const auto begin = [&](auto done) { asio::async_write(parts_->input, asio::buffer(text), done); };
  return parts_->transfer(parts_->input, deadline, begin).has_value();
}

void Process::close_input() { parts_->input.close(); }

std::optional<std::string> Process::read(Seconds deadline) {
  std::array<char, 4096> bytes{};
  const auto begin = [&](auto done) { parts_->output.async_read_some(asio::buffer(bytes), done); };
  const std::optional<std::size_t> count = parts_->transfer(parts_->output, deadline, begin);
  return count ? std::optional{std::string{bytes.data(), *count}} : std::nullopt;
}

Seconds Process::cpu_time() const { return parts_->family.cpu_time(); }

std::string shell_word(std::string_view text) {
  return "'" + boost::replace_all_copy(std::string{text}, "'", R"('\'')") + "'";
}

}  // namespace ponnuki::remote
