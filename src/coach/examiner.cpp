#include "coach/examiner.hpp"

#include "coach/findings.hpp"
#include "search/tree_search.hpp"

namespace ponnuki {
namespace {

// Moves are judged by points, so the search has to go for points.
constexpr float kMarginShare = 0.8F;

constexpr int kVisitsOfLongSearch = 100;

constexpr int kRanksOfStep = 5;
constexpr std::size_t kHumanHints = 3;

// A search that finds this much less after its own choice than before it has misread something.
constexpr Score kSurprise{3};

// Sizes and reasons need not be as exact as losses.
constexpr double kShareOfSideline = 0.4;

const Candidate* best_but(Point move, const Analysis& analysis) {
  const auto found = std::ranges::find_if(analysis.candidates, [&](const Candidate& candidate) {
    return candidate.move != move && candidate.visits > 0;
  });
  return found == analysis.candidates.end() ? nullptr : &*found;
}

const Candidate* most_natural(const Analysis& analysis, std::span<const WeightedMove> choices,
                              Score least_lead) {
  constexpr int kVisitRatio = 12;
  for (const WeightedMove& choice : choices) {
    const auto found = std::ranges::find(analysis.candidates, choice.move, &Candidate::move);
    if (found != analysis.candidates.end() && found->lead >= least_lead &&
        kVisitRatio * found->visits > analysis.best().visits) {
      return &*found;
    }
  }
  return nullptr;
}

bool names_a_fight(const Critique& critique) {
  return std::ranges::any_of(critique.findings, &Finding::is_about_a_fight);
}

bool has_subject(const Critique& critique) {
  return std::ranges::any_of(critique.findings, [](const Finding& found) {
    return !found.is_about_the_move() && !(found.stones.empty() && found.area.empty());
  });
}

}  // namespace

Rank next_step_for(Rank pupil) {
  return std::min(Rank::from_steps(pupil.steps() + kRanksOfStep), Rank::dan(6));
}

Score sure_loss(Score drop, Score deviation) {
  constexpr double kBenefitOfDoubt = 0.45;
  return Score{std::max(drop.points() - kBenefitOfDoubt * deviation.points(), 0.0)};
}

Score tolerance_at(Score loss) {
  return Score{std::clamp(loss.points() / 6, 1.0, kDoubtfulLoss.points())};
}

Variation shown_line(const Game& game, Color first, const Points& moves) {
  constexpr std::size_t kLongest = 8;
  Points shown;
  for (const Point move : moves) {
    const bool is_elsewhere = shown.size() >= 2 && !is_within(kReachOfMove, move, shown);
    // A third move elsewhere tells who has sente.
    if (!is_elsewhere || shown.size() == 2) shown.push_back(move);
    if (is_elsewhere || shown.size() == kLongest) break;
  }
  const Variation line = playable_line(game, first, shown);
  return line.empty() ? Variation{{first, kPass}} : line;
}

Budget longer(Budget budget, double factor) {
  if (budget.visits) {
    budget.visits = static_cast<int>(std::clamp<double>(*budget.visits * factor, 1, kMostVisits));
  }
  if (budget.usual) budget.usual = budget.longest = *budget.usual * factor;
  return budget;
}

// Searches of neighbouring positions share one seed, and so the evaluator's cache.
Analysis Examiner::analyse(const Game& game, Color color, const Budget& budget, const Points& hints,
                           const Points& area) {
  SearchTask task{.color = color,
                  .favoured = hints,
                  .budget = budget,
                  .refines_priors = budget.visits.value_or(kMostVisits) >= kVisitsOfLongSearch,
                  .seed = scramble(means_.seed + budget.visits.value_or(0)),
                  .stop = means_.stop};
  std::erase_if(task.favoured, [&](Point hint) {
    return hint.is_pass() || !game.is_legal({color, hint});
  });
  const Points& allowed = area.empty() ? means_.area : area;
  if (std::ranges::any_of(allowed, [&](Point move) { return game.is_legal({color, move}); })) {
    task.restrictions = {{Restriction::Kind::allow, color, allowed, 1}};
  }
  if (means_.analyser != nullptr) return means_.analyser->analyse(game, task);
  SearchParams params = means_.params;
  params.margin_share = kMarginShare;
  return TreeSearch{*evaluator_, params}.analyse(game, task);
}

Continuation Examiner::after(const Game& game, Move move, const Budget& budget, const Points& hints,
                             const Points& area) {
  const Analysis seen = analyse(played_on(game, {move}), opponent(move.color), budget, hints, area);
  Points line = seen.best().variation;
  line.insert(line.begin(), move.point);
  return {shown_line(game, move.color, line), -seen.best().lead, seen.ownership};
}

Comparison Examiner::compare(const Game& game, Move played, const Budget& budget, Points hints,
                             std::optional<Rank> pupil) {
  const Color color = played.color;
  std::vector<WeightedMove> natural;
  if (pupil) natural = choices_of(next_step_for(*pupil), game, color);
  natural.resize(std::min(natural.size(), kHumanHints));
  for (const WeightedMove& choice : natural) hints.push_back(choice.move);

  const Analysis choice = analyse(game, color, budget, hints);
  // The opponent's vital point is often one's own.
  hints.push_back(choice.best().move);
  Comparison made{after(game, played, budget, hints), {}};
  const Candidate* rival = best_but(played.point, choice);
  const bool is_best =
      choice.best().move == played.point && made.played.lead + kSurprise > choice.best().lead;
  made.better =
      is_best || rival == nullptr ? made.played : after(game, {color, rival->move}, budget);
  if (made.better.move() == played.point) return made;

  // Both moves are judged by a search of the same length after them, so that its bias cancels. The
  // first search has seen the better move too, and two figures err less than one.
  const Score expected{(made.better.lead + rival->lead).points() / 2};
  made.loss = std::min(sure_loss(expected - made.played.lead, choice.lead_deviation),
                       std::max(made.better.lead - made.played.lead, Score{}));
  if (made.loss < kDoubtfulLoss) return made;

  const Score slack = tolerance_at(made.loss);
  const Candidate* easier = most_natural(choice, natural, rival->lead - slack);
  if (easier != nullptr && easier != rival && easier->move != played.point) {
    Continuation other = after(game, {color, easier->move}, budget);
    if (other.lead + slack >= made.better.lead) made.better = std::move(other);
  }
  made.passed = played.point.is_pass()
                    ? made.played
                    : after(game, {color, kPass}, longer(budget, kShareOfSideline), hints);
  const Point better = made.better.move();
  if (better.is_pass() || is_within(kReachOfMove, made.played.reply(), {better})) return made;
  Points nearby = game.size().points();
  std::erase_if(nearby, [&](Point point) { return !is_within(2, point, {better}); });
  made.contested = after(game, played, longer(budget, kShareOfSideline), hints, nearby);
  return made;
}

Critique Examiner::criticise(const Game& game, const Comparison& comparison,
                             Thoroughness thoroughness) {
  if (comparison.loss < kDoubtfulLoss) return {comparison.loss};
  const auto critique_of = [&](const Comparison& lines) {
    const Proofs proofs = inquire(game, lines, *evaluator_, thoroughness);
    return Critique{lines.loss, findings_of(game.board(), lines, proofs)};
  };
  Critique critique = critique_of(comparison);
  // With two urgent places on the board, the best answer does not show what is at stake in this
  // one.
  const std::optional<Continuation>& contested = comparison.contested;
  if (names_a_fight(critique) || !contested ||
      !comparison.is_explained_by(comparison.better.lead - contested->lead)) {
    return critique;
  }
  Comparison local = comparison;
  local.played.line = contested->line;
  local.played.ownership = contested->ownership;
  Critique other = critique_of(local);
  const bool says_more = names_a_fight(other) || (has_subject(other) && !has_subject(critique));
  return says_more ? other : critique;
}

Comparison Examiner::against_pass(const Game& game, Move move, const Budget& budget) {
  Comparison made{after(game, {move.color, kPass}, budget, {move.point}),
                  after(game, move, budget)};
  made.loss = made.better.lead - made.played.lead;
  return made;
}

std::optional<Finding> Examiner::achievement(const Game& game, const Comparison& worth) {
  const Critique of_pass = criticise(game, worth, Thoroughness::full);
  if (of_pass.findings.empty()) return std::nullopt;
  const Finding& found = of_pass.main();
  const bool only_answers_atari =
      found.kind == Finding::Kind::ignores_atari && found.certainty == Certainty::estimated;
  return found.stones.empty() || only_answers_atari ? std::nullopt : std::optional{found};
}

std::vector<WeightedMove> Examiner::choices_of(Rank rank, const Game& game, Color color) {
  Points moves = game.legal_points(color);
  moves.push_back(kPass);
  std::vector<WeightedMove> choices = people_(game, color, rank, moves, means_.seed);
  likeliest(choices, choices.size());
  return choices;
}

}  // namespace ponnuki
