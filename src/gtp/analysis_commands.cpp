// Live analysis, and hints.

#include "gtp/analysis_format.hpp"
#include "gtp/commands.hpp"

namespace ponnuki::gtp {
namespace {

constexpr Seconds kDefaultInterval{1};

// Opens the reply, and returns the request with an observer that streams into it.
Request start_streaming(Engine& engine, const Call& call, Dialect dialect, Seconds usual_interval) {
  const AnalysisOptions options = read_analysis_options(call.words, engine.game());
  Request request = options.request;
  request.observer = {
      [&call, size = engine.game().size(), dialect, options](const Analysis& analysis) {
        call.stream(format_analysis(analysis, size, dialect, options));
      },
      options.interval.value_or(usual_interval)};
  call.stream("");
  return request;
}

template <Dialect Format>
void analyze(Engine& engine, const Call& call) {
  Request request = start_streaming(engine, call, Format, kDefaultInterval);
  request.stop = call.signals.more_input;
  request.effort = Request::Effort::until_stopped;
  const Analysis last = engine.analyse(request);
  if (last.best().visits > 0) request.observer.report(last);
}

template <Dialect Format>
std::string generate_and_analyze(Engine& engine, const Call& call) {
  Request request = start_streaming(engine, call, Format, Seconds::max());
  request.stop = call.signals.interrupt;
  const Decision decision = engine.generate_move(request);
  if (decision.analysis) request.observer.report(*decision.analysis);
  return "play " + (decision.resigns ? "resign" : to_string(decision.move()));
}

// The move on the first line, for scripts, and how the game stands on the second.
std::string hint(Engine& engine, const Call& call) {
  Request request = request_for(engine, call);
  request.at_full_strength = true;
  const Color color = request.color;
  const Decision decision = engine.decide(request);
  const std::string move = to_string(decision.move());
  const Candidate& chosen = decision.choice.candidate;
  if (chosen.visits > 0 && !decision.move().is_pass()) {
    return fmt::format("{}\n{} should play {}. {}", move, title(color), move,
                       standing(color, chosen));
  }
  return fmt::format("{}\n{} should {}. If the game is counted: {}.", move, title(color),
                     decision.move().is_pass() ? "pass" : "play " + move,
                     describe(engine.reckoning().result()));
}

}  // namespace

void add_analysis_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("lz-analyze [COLOR] [INTERVAL] [KEY VALUE]...", analyze<Dialect::leela>);
  family.add("kata-analyze [COLOR] [INTERVAL] [KEY VALUE]...", analyze<Dialect::kata>);
  family.add("lz-genmove_analyze [COLOR] [INTERVAL] [KEY VALUE]...",
             generate_and_analyze<Dialect::leela>);
  family.add("kata-genmove_analyze [COLOR] [INTERVAL] [KEY VALUE]...",
             generate_and_analyze<Dialect::kata>);
  family.add("ponnuki-hint [COLOR]", hint);
}

}  // namespace ponnuki::gtp
