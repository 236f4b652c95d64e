#pragma once

#include "selfplay/starts.hpp"
#include "selfplay/teacher_inputs.hpp"

namespace ponnuki::selfplay {

// A stretch of a game, every position of which gets a label. Most of its moves are the trainer's.
class Episode {
 public:
  Episode(Start start, InputEncoder& encoder, Random& random);

  const NetworkInputs& inputs() const { return recent_.front(); }
  TeacherInputs inputs_of_teacher() const { return teacher_inputs(game_, recent_); }

  // Plays this move or one of its own. False once the episode is over.
  bool advance(Point advised, bool is_settled, InputEncoder& encoder, Random& random);

 private:
  // Ways to play that no teacher has, and that people do.
  enum class Habit { none, chases, mirrors };

  Point next_move(Point advised, bool is_settled, Random& random);
  void play(Move move, InputEncoder& encoder);
  void look(InputEncoder& encoder);

  Game game_;
  std::span<const Move> script_;
  int moves_left_;
  Habit habit_;
  int habit_moves_left_;
  std::vector<NetworkInputs> recent_;  // The latest first.
};

}  // namespace ponnuki::selfplay
