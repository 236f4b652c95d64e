#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/wording.hpp"
#include "engine/review_file.hpp"
#include "gtp/analysis_format.hpp"
#include "gtp/arguments.hpp"
#include "gtp/commands.hpp"
#include "solver/description.hpp"

// Answers in words, for people.
namespace ponnuki::gtp {
namespace {

// The move on the first line, for scripts, then how the game stands, and then why.
std::string hint(Engine& engine, const Call& call) {
  Request request = request_for(engine, call);
  request.at_full_strength = true;
  const Color color = request.color;
  const Candidate chosen = engine.decide(request).choice.candidate;
  const std::string move = to_string(chosen.move);
  const std::string standing =
      chosen.visits > 0 && !chosen.move.is_pass()
          ? gtp::standing(color, chosen)
          : fmt::format("If the game is counted: {}.",
                        describe(engine.reckon(passed_out(engine.game(), color)).result()));
  return fmt::format("{}\n{} should {}. {}\n{}", move, title(color),
                     chosen.move.is_pass() ? "pass" : "play " + move, standing,
                     engine.purpose_of({color, chosen.move}));
}

std::string explain_move(Engine& engine, const Call& call) {
  return engine.explain(read_moves(call.words).front());
}

std::string explain_last_move(Engine& engine, const Call& /*call*/) {
  return engine.purpose_of_last_move();
}

// The move on the first line, then what it achieves, whether that is proved, and the main line.
std::string solve(Engine& engine, const Call& call) {
  const Color color = read_color(call.words[0]);
  Allowance allowance = allowance_for(call, kNodesOfLife);
  Solver solver = engine.solver();
  const std::optional<Problem> problem =
      call.words.size() > 1
          ? solver.problem(read_stone(call.words[1], engine.game().board()), color, allowance)
          : solver.find_problem(color, allowance);
  if (!problem) return "PASS\nNo group is hemmed in. Name a stone to ask about its group.";
  return format_move(problem->move()) + '\n' + describe(*problem);
}

std::string estimate_rank(Engine& engine, const Call& call) {
  return to_string(engine.rank_evidence(read_color(call.words[0])).estimate());
}

std::string review(Engine& engine, const Call& call) {
  const std::filesystem::path path = output_path(call);
  ReviewedGame game{engine.whole_record().front()};
  std::optional<ReviewFile> file;
  if (!path.empty()) {
    check_output(path, std::array{engine.source_path()});
    file.emplace(path, OutputFile::Naming::given, sgf::Collection{game.tree},
                 TextReader{"", engine.log()});
  }
  game.review =
      engine.review(engine.blank_review(game.tree), {.means = {.stop = call.signals.interrupt}});
  if (!game.review->failure.empty()) engine.log().warning("{}", game.review->failure);
  if (file) file->add(game);
  return join(summary_of(*game.review), "\n");
}

}  // namespace

void add_coach_commands(Dispatcher& dispatcher, Engine& engine) {
  Family family{dispatcher, engine};
  family.add("ponnuki-hint [COLOR]", hint);
  family.add("ponnuki-explain_move COLOR VERTEX", explain_move);
  family.add("gomill-explain_last_move", explain_last_move);
  family.add("ponnuki-solve COLOR [VERTEX]", solve);
  family.add("ponnuki-estimate_rank COLOR", estimate_rank);
  family.add("ponnuki-review [FILE...]", review);
}

}  // namespace ponnuki::gtp
