#include <fmt/core.h>

#include <deque>

#include "base/error.hpp"
#include "base/random.hpp"
#include "lab/corpus.hpp"
#include "lab/opinion.hpp"
#include "lab/progress.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kLeastStonesOfChain = 4;
constexpr double kSureOfChain = 0.9;

bool misjudges_chain(const Board& board, const Opinion& opinion, const Opinion& truth) {
  return std::ranges::any_of(board.chains(), [&](const Points& chain) {
    const double owner = truth.of(chain, board.size());
    return std::ssize(chain) >= kLeastStonesOfChain && std::abs(owner) > kSureOfChain &&
           owner * opinion.of(chain, board.size()) < 0;
  });
}

// Even games on a square board, since engines differ in what they make of a handicap.
std::vector<Game> draw_positions(const Corpus& corpus, int count) {
  std::vector<const sgf::MoveSequence*> even;
  for (const sgf::MoveSequence& game : corpus) {
    if (game.start.is_empty() && game.start.size().is_square() && game.moves.size() > 1) {
      even.push_back(&game);
    }
  }
  if (even.empty()) throw InputError{"no even games on a square board"};
  Random random{1};
  std::vector<Game> positions;
  while (std::ssize(positions) < count) {
    const sgf::MoveSequence& record = *even[random.below(static_cast<int>(even.size()))];
    Game& game = positions.emplace_back(record.start.size());
    const int length = random.below(static_cast<int>(record.moves.size()));
    for (const Move move : std::span{record.moves}.first(length)) {
      if (move.point.is_pass() || !game.is_legal(move)) break;
      game.play(move);
    }
  }
  return positions;
}

struct Candidacy {
  explicit Candidacy(const std::string& line) : command{line}, engine{{line}, kJudgePatience} {}

  std::string command;
  remote::Engine engine;
  Score lead_errors;
  int misjudged = 0;
};

int run_agreement(const Arguments& arguments) {
  const int count = arguments.integer("positions", 1, 1'000'000);
  remote::Engine judge{{arguments.text("judge")}, kJudgePatience};
  std::deque<Candidacy> engines;
  for (const std::string& command : arguments.all("engine")) engines.emplace_back(command);
  if (engines.empty()) throw InputError{"--engine is needed"};

  int done = 0;
  for (const Game& game : draw_positions(load_corpus(arguments.operands()), count)) {
    const Opinion truth = raw_opinion(judge, game);
    for (Candidacy& one : engines) {
      const Opinion opinion = searched_opinion(one.engine, game);
      one.lead_errors += std::max(opinion.lead - truth.lead, truth.lead - opinion.lead);
      one.misjudged += misjudges_chain(game.board(), opinion, truth) ? 1 : 0;
    }
    show_progress(fmt::format("{} of {} positions", ++done, count));
  }
  for (Candidacy& one : engines) {
    print_line(fmt::format(
        "{}: the lead is off by {:.2f}, and a chain is misjudged in {} of {}; {:.2f} CPU s each",
        one.command, one.lead_errors.points() / count, one.misjudged, count,
        one.engine.cpu_time().count() / count));
  }
  return 0;
}

constexpr std::string_view kMethodOfAgreement = R"(
Positions are set up as in a match, under Chinese rules with a komi of 7.5. It
prints the mean difference of the leads, and in how many positions an engine
gives a chain of four or more stones to one side while the judge's ownership is
beyond 0.9 for the other.
)";

}  // namespace

Tool agreement_tool() {
  return {"agreement",
          "SGF_FILE_OR_FOLDER...",
          "Compare engines' leads and ownership with a stronger network's, in positions from games",
          {{"judge", "COMMAND", "a GTP engine that knows kata-raw-nn"},
           {"engine", "COMMAND", "one that knows kata-genmove_analyze; may be given several times"},
           {"positions", "N", "drawn from the even games, always the same", "500"}},
          run_agreement,
          kMethodOfAgreement};
}

}  // namespace ponnuki::lab
