#include <system_error>

#include "app/gnugo_errands.hpp"
#include "app/logging.hpp"
#include "app/reviewing.hpp"
#include "base/platform.hpp"
#include "gtp/console.hpp"
#include "settings/command_line.hpp"

namespace ponnuki {
namespace {

using platform::Stream;

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;

void serve(const CommandLine& command_line, const Models& models) {
  const auto standard_error = std::make_shared<BackgroundWriter>(
      [](std::string_view text) { platform::write(Stream::error, text); });
  const Log log = open_log(command_line.settings, standard_error);
  for (const std::string& warning : command_line.warnings) log.warning("{}", warning);
  Engine engine{command_line.settings, models, wall_time, log};
  const Errand& errand = command_line.errand;
  if (!errand.infile.empty()) load_infile(engine, errand);
  Outfile outfile{engine, errand.outfile};
  if (errand.score) {
    platform::write(Stream::output, score(engine, *errand.score) + '\n');
    return outfile.update();
  }
  if (platform::is_terminal(Stream::output)) {
    log.info(
        "Ponnuki is waiting for GTP commands. Try: play black D4, genmove white, showboard, help");
  }
  gtp::run_console(
      engine, [&](std::string_view text) { standard_error->write(text); },
      [&] { outfile.update(); });
}

int run(std::string_view program, const std::vector<std::string>& arguments) {
  const CommandLine command_line = parse_command_line(arguments, program);
  if (command_line.wants_help || command_line.wants_version) {
    platform::write(Stream::output,
                    command_line.wants_help ? help_text() : "Ponnuki " PONNUKI_VERSION "\n");
    return 0;
  }
  const Models models;
  if (command_line.errand.reviews) return review_records(command_line, models) ? 0 : kFailure;
  serve(command_line, models);
  return 0;
}

int fail(int status, const std::string& message) {
  platform::write(Stream::error, "ponnuki: " + message + '\n');
  return status;
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  using namespace ponnuki;
  platform::prepare_streams();
  try {
    return run(argv[0], {argv + 1, argv + argc});
  } catch (const InputError& error) {
    return fail(kBadUsage, std::string{error.what()} + "\nTry 'ponnuki --help'.");
  } catch (const std::bad_alloc&) {
    return fail(kFailure, "too little memory");
  } catch (const std::system_error& error) {
    return fail(kFailure,
                std::string{"too few threads, or too little memory for one: "} + error.what());
  } catch (const std::exception& error) {
    return fail(kFailure, error.what());
  }
}
