#pragma once

#include "evaluation/evaluator.hpp"
#include "lab/corpus.hpp"

namespace ponnuki::lab {

// Games to take positions from: records, our network's own games, sieges, and beginners' games with
// their handicaps, ladders and mirror play. Each gets one of the rule sets that the network tells
// apart.
class SourceGames {
 public:
  SourceGames(Corpus records, Evaluator& expert, Evaluator& novice, Random& random);

  Game next(BoardSize size);

 private:
  enum class Habit { none, mirrors, chases };

  Rules draw_rules();
  Game from_record(const TrainingGame& record);
  Game siege(BoardSize size);
  Game start(BoardSize size);
  void play_on(Game& game, Evaluator& player, int length, float temperature, Habit habit);

  Corpus records_;
  Evaluator& expert_;
  Evaluator& novice_;
  Random& random_;
};

// A sensible move or the pass, drawn from the evaluator's policy at the end of its line.
Point draw_move(Evaluator& evaluator, float temperature, Random& random);

// An index, drawn from these probabilities at a temperature.
std::size_t draw_index(std::vector<float> probabilities, float temperature, Random& random);

}  // namespace ponnuki::lab
