#include "lab/patterns/trainer.hpp"

#include <fmt/core.h>

#include <future>
#include <numeric>

#include "board/move_effects.hpp"
#include "lab/patterns/balancer.hpp"
#include "lab/patterns/playout_terms.hpp"
#include "lab/patterns/softmax_learner.hpp"
#include "lab/progress.hpp"

namespace ponnuki::lab {
namespace {

// With the small weights, this many slots keep the file under 4 MB.
constexpr std::size_t kMostSlots = 940'000;
constexpr double kDictionaryLoad = 0.72;
constexpr int kLeastSightings = 5;

// Neighbouring positions are much alike, so an epoch goes through the games this many times and
// takes other moves from them each time.
constexpr int kSweeps = 8;

// Of the moves far from the last one, about this many are sampled.
constexpr int kFarSamples = 24;

constexpr float kPriorRate = 0.12F;
constexpr float kPlayoutRate = 0.15F;

std::int16_t fixed_point(float weight) {
  return static_cast<std::int16_t>(std::clamp(std::round(weight * Weights::kUnit), -32e3F, 32e3F));
}

// The patterns most often seen around the moves played.
PatternDictionary collect_patterns(const Corpus& corpus) {
  // Keys that share a counter are rare, and only let in a pattern too early.
  std::vector<std::uint8_t> sightings(std::min<std::size_t>(corpus.size() * 8192, 1 << 29));
  const auto counter = [&](PatternKey key) -> std::uint8_t& {
    return sightings[static_cast<std::uint64_t>(key) % sightings.size()];
  };
  std::vector<PatternKey> keys;
  const auto note = [&](PatternKey key) {
    std::uint8_t& count = counter(key);
    if (count < 255 && ++count == kLeastSightings) keys.push_back(key);
    return count;
  };
  for (const TrainingGame& game : corpus) {
    for_each_position(game, [&](const FastBoard& board, Point move) {
      const PatternBoard stones{board};
      GrowingPattern pattern{move};
      for (int ring = 0; ring < GrowingPattern::kRings; ++ring) {
        pattern.grow(stones, ring);
        if (note(pattern.key()) == 1) break;  // Nothing larger has been seen either.
        if (const auto marked = pattern.key_with_last_move(board.last_move(), ring)) note(*marked);
      }
    });
  }

  std::ranges::stable_sort(keys, std::greater{}, counter);
  keys.resize(std::min(keys.size(), static_cast<std::size_t>(kMostSlots * kDictionaryLoad)));
  const auto slots = static_cast<std::size_t>(static_cast<double>(keys.size()) / kDictionaryLoad);
  PatternDictionary dictionary{std::vector<PatternDictionary::Slot>(slots + 1)};
  for (const PatternKey key : keys) dictionary.insert(key);
  return dictionary;
}

// The move played and its rivals: all that are near the last move or touch a chain in danger, and
// a sample of the rest.
struct Lesson {
  Points moves;
  std::vector<float> log_counts;

  void choose(const FastBoard& board, Point played, Random& random) {
    moves.assign(1, played);
    log_counts.assign(1, 0);
    const int one_in = std::max(static_cast<int>(board.empties().size()) / kFarSamples, 1);
    const float log_one_in = std::log(static_cast<float>(one_in));
    for (const Point point : board.empties()) {
      const bool is_close = distance(offset_between(point, board.last_move())) <= 6 ||
                            board.neighbourhood(point).in_atari().any();
      if (!is_close && random.below(one_in) != 0) continue;
      if (point == played || !board.is_legal(point)) continue;
      moves.push_back(point);
      log_counts.push_back(is_close ? 0 : log_one_in);
    }
  }
};

// Calls teach(board, lesson, share) for each position in each epoch, `share` going from 0 to 1.
template <typename Teacher>
void for_each_lesson(const Corpus& corpus, int epochs, const Teacher& teach) {
  Random random{1};
  Lesson lesson;
  std::vector<int> order(corpus.size());
  std::iota(order.begin(), order.end(), 0);
  const auto games = static_cast<float>(corpus.size() * epochs * kSweeps);
  std::size_t done = 0;
  for (int sweep = 0; sweep < epochs * kSweeps; ++sweep) {
    shuffle(order, random);
    for (const int game : order) {
      const float share = static_cast<float>(done++) / games;
      int turn = game;
      for_each_position(corpus[game], [&](const FastBoard& board, Point played) {
        if (turn++ % kSweeps != sweep % kSweeps) return;
        lesson.choose(board, played, random);
        teach(board, lesson, share);
      });
    }
  }
}

void fit_prior(const Corpus& corpus, const ShapeIndex& shapes, int epochs, Weights& weights) {
  show_progress("Collecting patterns");
  const PatternDictionary patterns = collect_patterns(corpus);
  const std::size_t small_count = MoveFeatures::small_feature_count(shapes);
  MoveFeatures features{shapes, patterns};
  SoftmaxLearner learner{small_count + patterns.slots().size()};
  int shown = -1;
  for_each_lesson(corpus, epochs, [&](const FastBoard& board, const Lesson& lesson, float share) {
    learner.learn(features.describe(board, lesson.moves), lesson.log_counts,
                  decayed(kPriorRate, share));
    if (const int percent = static_cast<int>(100 * share); percent != shown) {
      show_progress(fmt::format("Fitting: {}%", shown = percent));
    }
  });

  for (std::size_t feature = 0; feature < small_count; ++feature) {
    weights.prior.push_back(fixed_point(learner.weight(feature)));
  }
  weights.patterns = patterns.slots();
  for (std::size_t slot = 0; slot < weights.patterns.size(); ++slot) {
    weights.patterns[slot].weight = fixed_point(learner.weight(small_count + slot));
  }
}

std::vector<float> fit_playout(const Corpus& corpus, const ShapeIndex& shapes) {
  const PlayoutTerms terms{shapes};
  SoftmaxLearner learner(terms.count());
  std::vector<MoveFeatures::List> lists;
  std::vector<float> log_counts;
  ReplyFeatures replies;
  for_each_lesson(corpus, 1, [&](const FastBoard& board, const Lesson& lesson, float share) {
    if (!is_sensible(board, lesson.moves.front())) return;
    find_reply_features(board, shapes, replies);
    lists.clear();
    log_counts.clear();
    for (std::size_t i = 0; i < lesson.moves.size(); ++i) {
      if (!is_sensible(board, lesson.moves[i])) continue;
      lists.push_back(terms.of_move(board, replies, lesson.moves[i]));
      log_counts.push_back(lesson.log_counts[i]);
    }
    learner.learn(lists, log_counts, decayed(kPlayoutRate, share));
  });
  return terms.sums([&](int term) { return learner.weight(term); });
}

Point playout_favourite(const PlayoutPolicy& policy, const FastBoard& board, const Points& moves) {
  PointMap<float> weights{};
  for (const Point move : moves) {
    if (!is_sensible(board, move)) continue;
    weights[move] = policy.shape_weights(board.neighbourhood(move))[board.to_move()];
  }
  ReplyFeatures replies;
  find_reply_features(board, policy.shapes(), replies);
  for (const ReplyFeature reply : replies) weights[reply.point] *= policy.factor(reply);
  return *std::ranges::max_element(moves, {}, [&](Point move) { return weights[move]; });
}

}  // namespace

Weights train(const Corpus& corpus, const ShapeIndex& shapes, int epochs) {
  auto playout = std::async(std::launch::async,
                            [&] { return balance(fit_playout(corpus, shapes), corpus, shapes); });
  Weights weights;
  fit_prior(corpus, shapes, epochs, weights);
  show_progress("Balancing the playouts");
  for (const float weight : playout.get()) weights.playout.push_back(fixed_point(weight));
  return weights;
}

Accuracy measure_accuracy(const PatternModel& model, const Corpus& corpus) {
  PatternPrior prior{model};
  Accuracy accuracy;
  Points moves;
  std::vector<float> probabilities;
  for (const TrainingGame& game : corpus) {
    for_each_position(game, [&](const FastBoard& board, Point played) {
      moves.assign(board.empties().begin(), board.empties().end());
      std::erase_if(moves, [&](Point point) { return !board.is_legal(point); });
      probabilities.resize(moves.size());
      prior.predict(board, moves, probabilities);
      const auto best = std::ranges::max_element(probabilities) - probabilities.begin();
      ++accuracy.positions;
      accuracy.prior += moves[best] == played ? 1 : 0;
      accuracy.playout += playout_favourite(model.playout_policy(), board, moves) == played ? 1 : 0;
    });
  }
  accuracy.prior /= std::max(accuracy.positions, 1);
  accuracy.playout /= std::max(accuracy.positions, 1);
  return accuracy;
}

}  // namespace ponnuki::lab
