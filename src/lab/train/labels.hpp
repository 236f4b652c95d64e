#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/game.hpp"

namespace ponnuki::lab {

// A teacher's answers for one position, from the view of the side to move.
struct Label {
  int move_count = 0;  // The position is the one after this many moves.
  Score komi;
  float win_rate = 0;
  Score lead;
  std::vector<float> policy;     // The points in reading order, then the pass.
  std::vector<float> ownership;  // The points in reading order.
};

// Labels are stored with their game, not with the network's inputs, so they outlive a change to
// those inputs.
struct LabelledGame {
  Game game;
  std::vector<Label> labels;
};

// The policy's square roots in 16 bits each, which keeps small ones apart, then the ownership in 8.
void append_targets(std::string& bytes, const Label& label);

// A file of labels is any number of these, end to end.
std::string encode(const LabelledGame& labelled);

// A game that an interrupted run has cut off is left out.
void for_each_labelled_game(const std::string& path,
                            const std::function<void(LabelledGame)>& visit);

}  // namespace ponnuki::lab
