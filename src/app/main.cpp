#include <future>
#include <system_error>

#include "app/gnugo_errands.hpp"
#include "app/logging.hpp"
#include "app/outfile.hpp"
#include "app/reviewing.hpp"
#include "base/platform.hpp"
#include "gtp/console.hpp"
#include "settings/command_line.hpp"

namespace ponnuki {
namespace {

using platform::Stream;

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;

void serve(const Settings& settings, const Models& models) {
  const auto standard_error = std::make_shared<BackgroundWriter>(
      [](std::string_view text) { platform::write(Stream::error, text); });
  const Log log{open_log(settings, standard_error)};
  for (const std::string& warning : settings.errand.warnings) log.warning("{}", warning);
  Engine engine{settings, models, wall_time, log};
  prepare_game(engine);
  if (is_single_errand(settings)) return run_single_errand(engine);

  const gtp::Input input = open_gtp_input(settings.errand);
  if (platform::is_terminal(input.commands) && platform::is_terminal(Stream::output)) {
    log.info(
        "Ponnuki is waiting for GTP commands. Try: play black D4, genmove white, showboard, help");
  }
  Outfile outfile{engine, settings.errand.outfile};
  outfile.update();
  gtp::run_console(
      engine, input, [&](std::string_view text) { standard_error->write(text); },
      [&] { outfile.update(); });
}

std::string requested_text(Errand::Text text) {
  if (text == Errand::Text::help) return help_text();
  if (text == Errand::Text::version) return "Ponnuki " PONNUKI_VERSION "\n";
  return "Ponnuki is free software under the MIT licence, and comes without warranty.\n";
}

int run(std::string_view program, const std::vector<std::string>& arguments) {
  const Settings settings = parse_command_line(arguments, program);
  if (settings.errand.text != Errand::Text::none) {
    platform::write(Stream::output, requested_text(settings.errand.text));
    return 0;
  }
  const Models models;
  if (settings.errand.reviews) return review_records(settings, models) ? 0 : kFailure;
  serve(settings, models);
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
    // A new thread gets its whole stack at once. This one's grows, and crashes if memory is short.
    return std::async(std::launch::async, run, argv[0],
                      std::vector<std::string>{argv + 1, argv + argc})
        .get();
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
