#include "lab/train/labeller.hpp"

#include <cmath>

#include "board/symmetry.hpp"
#include "lab/train/source_games.hpp"

namespace ponnuki::lab {
namespace {

constexpr int kLongestBranch = 7;

// Now and then a game is played on to its last capture.
constexpr int kLongestEnding = 40;
constexpr float kEndingShare = 0.1F;

// Where the student's moves differ from the teacher's, it has the most to learn from what follows.
constexpr float kStudentShare = 0.5F;
constexpr float kPassShare = 0.004F;

Score close_lead(BoardSize size) { return Score{2 + std::sqrt(size.area()) / 4}; }

// A teacher is not to be trusted with more.
double largest_komi(BoardSize size) { return 20 + size.area() / 6.0; }

bool is_settled(const Label& label) {
  return std::ranges::count_if(label.ownership,
                               [](float owner) { return std::abs(owner) < 0.85F; }) < 2;
}

}  // namespace

std::vector<LabelledGame> Labeller::label_branches(const Game& source) {
  const int usual_gap = 4 + source.size().area() / 40;
  std::vector<LabelledGame> branches;
  Game game{source.size(), source.rules()};
  game.set_up(source.steps().front().setup, Color::black);
  if (game.board().is_empty() && random_.below(usual_gap) == 0) {
    branches.push_back(label_branch(game, kLongestBranch));
  }
  for (const Step& step : std::span{source.steps()}.subspan(1)) {
    game.play(*step.move);
    int length = random_.below(usual_gap) == 0 ? 1 + random_.below(kLongestBranch) : 0;
    if (game.move_count() == source.move_count() && random_.fraction() < kEndingShare) {
      length = kLongestEnding;
    }
    if (length == 0) continue;
    branches.push_back(label_branch(game, length));
    const std::vector<Label>& labels = branches.back().labels;
    if (!labels.empty() && is_settled(labels.front())) break;
  }
  std::erase_if(branches, [](const LabelledGame& branch) { return branch.labels.empty(); });
  return branches;
}

LabelledGame Labeller::label_branch(Game game, int length) {
  student_.set_root(game, game.to_move(), random_.next());
  const Score guess = student_.evaluate().lead;
  if (std::abs((game.komi() + guess).points()) > largest_komi(game.size())) return {game, {}};
  move_komi(game, guess);

  std::vector<Label> labels;
  while (std::ssize(labels) < length && !game.is_over()) {
    std::optional<Label> label = label_at_fair_komi(game);
    if (!label) break;
    // The student's first move would cost it eight evaluations.
    const bool by_student = !labels.empty() && random_.fraction() < kStudentShare;
    const Move move{game.to_move(), next_move(game, *label, by_student)};
    labels.push_back(std::move(*label));
    if (!game.is_legal(move)) break;
    game.play(move);
    student_.play(move.point);
  }
  return {game, labels};
}

// None in a rout.
std::optional<Label> Labeller::label_at_fair_komi(Game& game) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    Label label = teacher_.label(game, random_.below(kSymmetries));
    if (move_komi(game, lead_of(game.to_move(), label.lead))) return label;
  }
  return std::nullopt;
}

// False if the lead was far from close.
bool Labeller::move_komi(Game& game, Score black_lead) {
  const double close = close_lead(game.size()).points();
  const double most = largest_komi(game.size());
  if (std::abs(black_lead.points()) > close) {
    const double fair = (game.komi() + black_lead).points();
    const double wanted = fair + close * (2 * random_.fraction() - 1);
    game.set_komi(Score{std::floor(std::clamp(wanted, -most, most)) + 0.5});
  }
  return std::abs(black_lead.points()) < 3 * close;
}

Point Labeller::next_move(const Game& game, const Label& label, bool by_student) {
  if (random_.fraction() < kPassShare) return kPass;
  constexpr std::array kTemperatures{1.0F, 1.6F, 3.5F};
  const float temperature = kTemperatures[random_.weighted(std::array{0.78F, 0.18F, 0.04F})];
  if (by_student) return draw_move(student_, temperature, random_);
  Points moves = game.size().points();
  moves.push_back(kPass);
  return moves[draw_index(label.policy, temperature, random_)];
}

}  // namespace ponnuki::lab
