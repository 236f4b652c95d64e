#include "patterns/move_features.hpp"

#include "board/move_effects.hpp"
#include "playout/playout_policy.hpp"

namespace ponnuki {
namespace {

// A family of features with one for each combination of its traits. Larger traits share the last.
template <int... Extents>
struct Family {
  int first;

  constexpr int end() const { return first + (Extents * ...); }
  constexpr int operator()(decltype(Extents)... traits) const {
    int index = 0;
    ((index = index * Extents + std::min(traits, Extents - 1)), ...);
    return first + index;
  }
};

enum Fight : std::uint8_t {
  capture,
  capture_of_runner,  // The chain would get away otherwise.
  rescue_by_capture,
  escape,
  failing_escape,
  atari,
  atari_with_ladder,
  atari_during_ko,
  extension,
  extension_from_ladder,
  counter_attack,
  fight_count,
};

constexpr int kFar = 18;
constexpr int kReadingDistance = 5;
constexpr int kBoardClasses = 3;
constexpr int kChainContexts = 15;

constexpr Family<kBoardClasses, kFar, kFar> kLastTwoMoves{0};
constexpr Family<kFar, 8> kThirdLastMove{kLastTwoMoves.end()};
constexpr Family<kBoardClasses, 8, 6, 10> kPlace{kThirdLastMove.end()};
constexpr Family<fight_count, kChainContexts> kFights{kPlace.end()};
constexpr Family<6, 5, 2> kSafety{kFights.end()};
constexpr Family<7, 7, 3, 3> kLibertyRace{kSafety.end()};
constexpr Family<GrowingPattern::kRings + 1, kFar> kPatternReach{kLibertyRace.end()};
constexpr int kFirstPlayoutFeature = kPatternReach.end();

// Room is kept in each list for the features that every move has.
constexpr int kMostFightFeatures = 24;

int board_class(BoardSize size) {
  return (size.area() > 110 ? 1 : 0) + (size.area() > 240 ? 1 : 0);
}

int size_class(int stones) { return stones <= 3 ? stones - 1 : 3 + (stones > 6 ? 1 : 0); }

// 0 if there was no such move.
int distance_to(Point move, Point earlier) {
  return earlier.is_pass() ? 0 : std::max(distance(offset_between(move, earlier)) - 1, 1);
}

int place_feature(const FastBoard& board, Point move) {
  const BoardSize size = board.size();
  const int across = std::min(move.column(), size.columns - 1 - move.column());
  const int up = std::min(move.row(), size.rows - 1 - move.row());
  const int phase = 12 * (size.area() - static_cast<int>(board.empties().size())) / size.area();
  return kPlace(board_class(size), phase, std::min(across, up), std::max(across, up));
}

// The chain's size, and whether one of the last two moves touched it.
int chain_context(const FastBoard& board, Point head) {
  const auto touched = [&](int age) {
    const Point move = board.last_move(age);
    return !move.is_pass() && (board.head(move) == head || board.touches_chain(move, head));
  };
  const int recency = touched(0) ? 2 : static_cast<int>(touched(1));
  return recency * 5 + size_class(board.chain_size(head));
}

// The fewest liberties of an own and of an opposing chain beside the move, and how many there are.
int liberty_race_feature(const FastBoard& board, Point move) {
  ByColor<int> fewest;
  ByColor<int> chains;
  for (const Point head : board.chains_around(move)) {
    const Color color = color_of(board[head]);
    const int liberties = board.liberty_count(head);
    fewest[color] = chains[color]++ == 0 ? liberties : std::min(fewest[color], liberties);
  }
  const Color us = board.to_move();
  return kLibertyRace(fewest[us], fewest[opponent(us)], chains[us], chains[opponent(us)]);
}

}  // namespace

MoveFeatures::MoveFeatures(const ShapeIndex& shapes, const PatternDictionary& patterns)
    : shapes_{shapes}, patterns_{patterns}, lists_(kMaxArea) {}

int MoveFeatures::small_feature_count(const ShapeIndex& shapes) {
  return kFirstPlayoutFeature + PlayoutPolicy::weight_count(shapes);
}

std::span<const MoveFeatures::List> MoveFeatures::describe(const FastBoard& board,
                                                           std::span<const Point> moves) {
  slots_.fill(-1);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    slots_[moves[i]] = static_cast<std::int16_t>(i);
    lists_[i].clear();
  }
  add_replies(board);
  add_fights(board);

  const int first_shape = kFirstPlayoutFeature + PlayoutPolicy::reply_weight_count(shapes_);
  for (const Point move : moves) {
    List& list = lists_[slots_[move]];
    const Neighbourhood around = board.neighbourhood(move);
    const int to_last = distance_to(move, board.last_move(0));
    list.push_back(first_shape + shapes_.shape(around.seen_by(board.to_move())));
    list.push_back(
        kLastTwoMoves(board_class(board.size()), to_last, distance_to(move, board.last_move(1))));
    list.push_back(kThirdLastMove(distance_to(move, board.last_move(2)), to_last));
    list.push_back(place_feature(board, move));
    if (around.stones().any()) {
      list.push_back(liberty_race_feature(board, move));
      add_safety(board, move, list);
    }
  }
  add_patterns(board, moves);
  return {lists_.data(), moves.size()};
}

void MoveFeatures::add(Point point, int feature) {
  if (!is_wanted(point)) return;
  List& list = lists_[slots_[point]];
  if (list.size() < kMostFightFeatures) list.push_back(feature);
}

void MoveFeatures::add_replies(const FastBoard& board) {
  ReplyFeatures replies;
  find_reply_features(board, shapes_, replies);
  for (const ReplyFeature reply : replies) add(reply.point, kFirstPlayoutFeature + reply.id);
}

void MoveFeatures::add_fights(const FastBoard& board) {
  const int end = Point::at(0, board.size().rows).index();
  for (int index = Point::at(0, 0).index(); index < end; ++index) {
    const Point head = Point::from_index(index);
    if (board.head(head) != head) continue;
    const int liberties = board.liberty_count(head);
    if (liberties == 1) add_atari_fight(board, head, chain_context(board, head));
    if (liberties == 2) add_ladder_fight(board, head, chain_context(board, head));
  }
}

void MoveFeatures::add_atari_fight(const FastBoard& board, Point head, int context) {
  const Point liberty = board.liberties(head).only();
  if (board[head] != stone(board.to_move())) {
    if (!is_wanted(liberty)) return;
    const bool is_doomed = ladders_.is_lost_after(board, kPass, head);
    return add(liberty, kFights(is_doomed ? capture : capture_of_runner, context));
  }
  for_each_weak_neighbour(board, head, 1, [&](Point enemy) {
    add(board.liberties(enemy).only(), kFights(rescue_by_capture, context));
  });
  if (!is_wanted(liberty)) return;
  const bool fails = ladders_.is_lost_after(board, liberty, head);
  add(liberty, kFights(fails ? failing_escape : escape, context));
}

void MoveFeatures::add_ladder_fight(const FastBoard& board, Point head, int context) {
  const auto liberties = board.liberties(head).both();
  if (board[head] != stone(board.to_move())) {
    for (const Point move : liberties) {
      if (!is_wanted(move)) continue;
      const bool works =
          may_start_ladder(board, head, move) && ladders_.is_lost_after(board, move, head);
      add(move, kFights(works ? atari_with_ladder : atari, context));
      if (!board.ko().is_pass()) add(move, kFights(atari_during_ko, context));
    }
    return;
  }
  const auto may_work = [&](Point move) { return may_start_ladder(board, head, move); };
  const bool is_threatened =
      std::ranges::any_of(liberties, may_work) && ladders_.attack(board, head);
  for (const Point move : liberties) {
    add(move, kFights(is_threatened ? extension_from_ladder : extension, context));
  }
  if (!is_threatened) return;
  for_each_weak_neighbour(board, head, 2, [&](Point enemy) {
    const LibertySet targets = board.liberties(enemy);
    if (targets.count() == 1) return add(targets.only(), kFights(counter_attack, context));
    for (const Point move : targets.both()) add(move, kFights(counter_attack, context));
  });
}

// What becomes of the stone itself, if it is short of liberties.
void MoveFeatures::add_safety(const FastBoard& board, Point move, List& list) {
  const Color us = board.to_move();
  const int liberties = liberties_after(board, us, move);
  if (liberties > 2) return;
  int danger = liberties;
  if (liberties == 2) {
    // Reading every such move on the board would double the cost of the priors.
    const bool is_read = distance(offset_between(move, board.last_move())) <= kReadingDistance;
    if (is_read) danger = ladders_.is_lost_after(board, move, move) ? 3 : 5;
  }
  if (is_self_atari(board, us, move) && is_pointless_sacrifice(board, move)) danger = 4;
  list.push_back(
      kSafety(danger, size_class(chain_size_after(board, us, move)), board.ko().is_pass() ? 0 : 1));
}

// Ring by ring over all moves, so that the dictionary's cache misses overlap. A pattern is in the
// dictionary only if the smaller ones inside it are, so most moves drop out early.
void MoveFeatures::add_patterns(const FastBoard& board, std::span<const Point> moves) {
  struct Growth {
    GrowingPattern pattern;
    PatternKey key;
    int move;
  };
  std::array<Growth, kMaxArea> growing;
  int count = static_cast<int>(moves.size());
  for (int i = 0; i < count; ++i) growing[i] = {GrowingPattern{moves[i]}, {}, i};

  const PatternBoard stones{board};
  const Point last = board.last_move();
  const int first_pattern = small_feature_count(shapes_);
  const auto finish = [&](int move, int rings) {
    lists_[move].push_back(kPatternReach(rings, distance_to(moves[move], last)));
  };
  for (int ring = 0; ring < GrowingPattern::kRings; ++ring) {
    for (Growth& growth : std::span{growing}.first(count)) {
      growth.pattern.grow(stones, ring);
      growth.key = growth.pattern.key();
      patterns_.prefetch(growth.key);
    }
    int kept = 0;
    for (const Growth& growth : std::span{growing}.first(count)) {
      const std::optional<int> slot = patterns_.find(growth.key);
      if (!slot) {
        finish(growth.move, ring);
        continue;
      }
      List& list = lists_[growth.move];
      list.push_back(first_pattern + *slot);
      if (const auto marked = growth.pattern.key_with_last_move(last, ring)) {
        if (const auto reply = patterns_.find(*marked)) list.push_back(first_pattern + *reply);
      }
      growing[kept++] = growth;
    }
    count = kept;
  }
  for (int i = 0; i < count; ++i) finish(growing[i].move, GrowingPattern::kRings);
}

}  // namespace ponnuki
