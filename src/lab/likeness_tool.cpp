#include <fmt/core.h>

#include "engine/thinker.hpp"
#include "lab/opinion.hpp"
#include "lab/progress.hpp"
#include "lab/ranked_games.hpp"
#include "lab/tool.hpp"

namespace ponnuki::lab {
namespace {

constexpr Score kLargestLoss{15};
constexpr int kMostGamesOfBand = 500;

struct Habits {
  Score losses;
  int far_moves = 0;
};

class Likeness {
 public:
  explicit Likeness(const std::string& judge) : judge_{{judge}, kJudgePatience} {
    thinker_.reseed(1);
  }

  void run(Rank rank, std::span<const RankedSide> sides, int positions) {
    Habits theirs;
    Habits ours;
    Random random{1};
    for (int done = 0, tries = 0; done < positions; ++tries) {
      if (tries > 100 * positions) throw InputError{"the games have too few moves"};
      const RankedSide& side = sides[random.below(static_cast<int>(sides.size()))];
      Game game = side.game;
      const int number = random.below(game.move_count() + 1);
      while (game.move_count() > number) game.undo();
      const std::optional<Move> played = game.recent_move();
      const std::optional<Move> last = game.recent_move(1);
      if (!played || !last || played->color != side.color || played->point.is_pass() ||
          last->point.is_pass()) {
        continue;
      }
      game.undo();
      game.set_rules(kChinese);
      game.set_komi(kChinese.komi);
      if (!game.is_legal(*played)) continue;
      const Move own{side.color, thinker_.decide(game, {side.color}, rank, {}, {}).move()};
      const Score lead = raw_opinion(judge_, game).lead;
      const Score loss = loss_of(game, *played, lead);
      note(theirs, *played, *last, loss);
      note(ours, own, *last, own == *played ? loss : loss_of(game, own, lead));
      show_progress(fmt::format("{}: {} of {} positions", to_string(rank), ++done, positions));
    }
    print_line(fmt::format("{:5}{:8.2f}{:8.2f}{:9.1f}%{:7.1f}%", to_string(rank),
                           theirs.losses.points() / positions, ours.losses.points() / positions,
                           100.0 * theirs.far_moves / positions,
                           100.0 * ours.far_moves / positions));
  }

 private:
  Score loss_of(Game game, Move move, Score lead) {
    game.play(move);
    return std::clamp(lead + raw_opinion(judge_, game).lead, Score{}, kLargestLoss);
  }

  static void note(Habits& habits, Move move, Move last, Score loss) {
    habits.losses += loss;
    habits.far_moves += !move.point.is_pass() && !is_nearby(move.point, last.point) ? 1 : 0;
  }

  remote::Engine judge_;
  Settings settings_;
  Models models_;
  Thinker thinker_{settings_, models_, wall_time, {}};
};

int run_likeness(const Arguments& arguments) {
  const int positions = arguments.integer("positions", 1, 1'000'000);
  const auto bands = load_bands(arguments.operands(), kMostGamesOfBand);
  Likeness comparison{arguments.text("judge")};
  print_line("     points lost a move   far from the last\nrank  people Ponnuki    people Ponnuki");
  for (const auto& [rank, sides] : bands) comparison.run(rank, sides, positions);
  return 0;
}

}  // namespace

Tool likeness_tool() {
  return {"likeness",
          "SGF_FILE_OR_FOLDER...",
          "Compare each rank's moves with those of people of that rank, in their own positions",
          {{"judge", "COMMAND", "a GTP engine that knows kata-raw-nn"},
           {"positions", "N", "for each rank", "500"}},
          run_likeness};
}

}  // namespace ponnuki::lab
