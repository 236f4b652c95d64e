// Analysis, live and otherwise.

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

// In GNU Go's format. A move's value is its share of the visits, in percent.
template <Color Mover>
std::string top_moves(Engine& engine, const Call& call) {
  constexpr std::size_t kMost = 10;
  std::vector<Candidate> moves =
      engine.analyse({.color = Mover, .stop = call.signals.interrupt}).candidates;
  double visits = 0;
  for (const Candidate& candidate : moves) visits += candidate.visits;
  std::erase_if(moves, [](const Candidate& candidate) {
    return candidate.move.is_pass() || candidate.visits == 0;
  });
  std::ranges::stable_sort(moves, std::greater{}, &Candidate::visits);
  moves.resize(std::min(moves.size(), kMost));
  return join(moves, " ", [&](const Candidate& candidate) {
    return fmt::format("{} {:.2f}", to_string(candidate.move), 100 * candidate.visits / visits);
  });
}

}  // namespace

void add_analysis_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("top_moves_black", top_moves<Color::black>);
  family.add("top_moves_white", top_moves<Color::white>);
  family.add("lz-analyze [COLOR] [INTERVAL] [KEY VALUE]...", analyze<Dialect::leela>);
  family.add("kata-analyze [COLOR] [INTERVAL] [KEY VALUE]...", analyze<Dialect::kata>);
  family.add("lz-genmove_analyze [COLOR] [INTERVAL] [KEY VALUE]...",
             generate_and_analyze<Dialect::leela>);
  family.add("kata-genmove_analyze [COLOR] [INTERVAL] [KEY VALUE]...",
             generate_and_analyze<Dialect::kata>);
}

}  // namespace ponnuki::gtp
