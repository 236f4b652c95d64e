#pragma once

#include "coach/finding.hpp"
#include "coach/inquiry.hpp"
#include "evaluation/human_policy.hpp"
#include "search/search_params.hpp"

namespace ponnuki {

// How the coach searches.
struct SearchMeans {
  SearchParams params = {};
  std::uint64_t seed = 0;
  std::stop_token stop = {};
  Analyser* analyser = nullptr;  // In place of our own search. Threads share it.
  Points area = {};              // To which a better move is confined, if not empty.
};

// Gathers the evidence on a move. Each thread needs its own.
class Examiner {
 public:
  Examiner(const Evaluator& evaluator, HumanPolicy people, SearchMeans means)
      : evaluator_{evaluator.sibling()}, people_{std::move(people)}, means_{std::move(means)} {}

  Evaluator& evaluator() { return *evaluator_; }
  HumanPolicy& people() { return people_; }

  // The hints are moves that get a fair hearing. The next move is confined to `area`, unless that
  // is empty.
  Analysis analyse(const Game& game, Color color, const Budget& budget, const Points& hints = {},
                   const Points& area = {});
  Continuation after(const Game& game, Move move, const Budget& budget, const Points& hints = {},
                     const Points& area = {});

  // With the best move or, for a pupil, with the nearly best one that a stronger player would find.
  // If the move played is the best, `better` is the same and nothing is lost.
  Comparison compare(const Game& game, Move played, const Budget& budget, Points hints = {},
                     std::optional<Rank> pupil = {});

  Critique criticise(const Game& game, const Comparison& comparison, Thoroughness thoroughness);

  // What the move is worth.
  Comparison against_pass(const Game& game, Move move, const Budget& budget);

  // The stones that such a move saves, connects, cuts or takes: what a pass would have got wrong.
  std::optional<Finding> achievement(const Game& game, const Comparison& worth);

  // The legal moves, the likeliest first.
  std::vector<WeightedMove> choices_of(Rank rank, const Game& game, Color color);

 private:
  std::unique_ptr<Evaluator> evaluator_;
  HumanPolicy people_;
  SearchMeans means_;
};

// The rank whose play a pupil is to aim for.
Rank next_step_for(Rank pupil);

// In a fight the search's favourite is often the move that it misreads, so the more its leads
// deviate, the more is taken off a loss.
Score sure_loss(Score drop, Score deviation);

// A move that loses no more than this is as good as the best, where a mistake loses `loss`.
Score tolerance_at(Score loss);

// The first moves of a search's line, up to where play goes elsewhere.
Variation shown_line(const Game& game, Color first, const Points& moves);

Budget longer(Budget budget, double factor);

}  // namespace ponnuki
