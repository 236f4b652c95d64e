#pragma once

#include "coach/lessons.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {

// Black's moves on 19x19, such as "A1 7 D4 E5": the move, its loss, the better one, and any stone
// that is read out as lost.
inline Review scripted_review(std::string_view mistakes) {
  Review review{Game{BoardSize::square(19)}};
  for (const Color color : kColors) review.players[color].is_judged = true;
  for (const std::string& mistake : split(mistakes, ",")) {
    const std::vector<std::string> words = split(mistake);
    const int number = static_cast<int>(review.moves.size()) + 1;
    const Move move{Color::black, at(words[0])};
    Critique critique{Score{to_real(words[1]).value()}};
    Finding found{.better = {{Color::black, at(words[2])}}, .punishment = {move}};
    if (words.size() > 3) {
      found.kind = Finding::Kind::allows_capture;
      found.certainty = Certainty::read;
      found.stones = {at(words[3])};
    }
    if (critique.loss >= kDoubtfulLoss) critique.findings = {found};
    review.moves.push_back({.move = move,
                            .number = number,
                            .depth = number,
                            .black_lead = Score{},
                            .is_judged = true,
                            .critique = critique,
                            .is_confirmed = true});
  }
  return review;
}

inline Review with_lessons(Review review) {
  choose_lessons(review);
  return review;
}

}  // namespace ponnuki
