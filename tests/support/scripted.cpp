#include "support/scripted.hpp"

#include <cmath>

#include "rules/flood.hpp"

namespace ponnuki {

Evidence drawn_evidence(std::string_view rows) {
  const Board board = diagram(rows).board();
  const Points points = board.size().points();
  const std::string signs = join(split(rows, "/ \n"), "");
  Evidence evidence;
  PointMap<float>& black = evidence.ownership.black;
  Points shared;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (has("Xob", signs.substr(i, 1))) black[points[i]] = 1;
    if (has("Oxw", signs.substr(i, 1))) black[points[i]] = -1;
    if (signs[i] == ',') shared.push_back(points[i]);
  }
  for (const Point wall : adjacent(shared, [&](Point point) { return is_stone(board[point]); })) {
    flood(
        wall, [&](Point point) { return black[point] == black[wall]; }, evidence.seki);
  }
  for (const Point point : shared) evidence.seki[point] = true;
  return evidence;
}

Analysis scripted_analysis(std::string_view candidates, Color color) {
  Analysis analysis{.color = color, .candidates = {}};
  for (const std::string& text : split(candidates, ",")) {
    const std::vector<std::string> words = split(text, " %");
    Candidate candidate{at(words.at(0)), std::stoi(words.at(1)), std::stod(words.at(2)) / 100,
                        Score{std::stod(words.at(3))},
                        words.size() > 4 ? std::stod(words[4]) : 0.1};
    if (candidate.visits > 0) {
      candidate.win_rate_error = 0.5 / std::sqrt(candidate.visits);
      candidate.lead_error = Score{10 / std::sqrt(candidate.visits)};
    }
    analysis.candidates.push_back(candidate);
  }
  return analysis;
}

Analysis ScriptedSearch::analyse(const Game& /*game*/, SearchTask task) {
  Analysis analysis = scripted_analysis(candidates_, task.color);
  analysis.ownership = owners;
  std::vector<Candidate>& candidates = analysis.candidates;
  std::erase_if(candidates, [&](const Candidate& one) { return !contains(task.moves, one.move); });
  for (const Point move : task.moves) {
    if (std::ranges::count(candidates, move, &Candidate::move) == 0) candidates.push_back({move});
  }
  return analysis;
}

}  // namespace ponnuki
