#include "records/update.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "records/game_facts.hpp"
#include "records/node_play.hpp"
#include "records/record.hpp"

namespace ponnuki::sgf {
namespace {

// Walks down the tree as far as it agrees with the game, and adds the rest.
class Follower {
 public:
  Follower(Tree& tree, const Game& game)
      : tree_{tree}, size_{game.size()}, steps_{game.steps()}, shown_{size_}, real_{size_} {}

  void run() {
    for (const Placement& placement : read_play(tree_[kRoot], size_).setup) {
      shown_.set(placement.point, placement.cell);
    }
    for (const Step& step : steps_) {
      for (const auto& [point, cell] : step.setup) real_.set(point, cell);
      if (step.move) follow(*step.move);
    }
    follow_to_end();
  }

 private:
  // None for a node that is damaged, which a variation may be.
  std::optional<NodePlay> play_of(NodeId node) const {
    try {
      return read_play(tree_[node], size_);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  // The nodes from `first` on that lead to the game's position and then have this move, or with no
  // move the most that lead there.
  std::vector<NodeId> way_from(NodeId first, std::optional<Move> move) const {
    std::vector<NodeId> way;
    std::size_t fitting = 0;
    Board board = shown_;
    for (NodeId node = first;; node = tree_[node].children.front()) {
      const std::optional<NodePlay> play = play_of(node);
      if (!play) break;
      for (const auto& [point, cell] : play->setup) board.set(point, cell);
      way.push_back(node);
      if (!play->moves.empty()) {
        if (play->moves.size() == 1 && play->moves.front().move == move && board == real_) {
          return way;
        }
        break;
      }
      if (board == real_ && !move) fitting = way.size();
      if (tree_[node].children.empty()) break;
    }
    way.resize(fitting);
    return way;
  }

  bool take_way(std::optional<Move> move) {
    for (const NodeId child : tree_[at_].children) {
      const std::vector<NodeId> way = way_from(child, move);
      if (way.empty()) continue;
      tree_.make_first_child(at_, child);
      at_ = way.back();
      shown_ = real_;
      return true;
    }
    return false;
  }

  Node& add_node() {
    const NodeId child = tree_.add_child(at_);
    tree_.make_first_child(at_, child);
    at_ = child;
    return tree_[child];
  }

  void catch_up() {
    if (!take_way(std::nullopt) && shown_ != real_) {
      write_setup(add_node(), difference(shown_, real_), size_);
    }
  }

  void follow(Move move) {
    if (!take_way(move)) {
      catch_up();
      write_move(add_node(), move, size_);
    }
    if (!move.point.is_pass()) real_.play(move);
    shown_ = real_;
  }

  // An empty node keeps the main line from running on into moves that were taken back.
  void follow_to_end() {
    catch_up();
    if (!tree_[at_].children.empty()) add_node();
  }

  Tree& tree_;
  BoardSize size_;
  const std::vector<Step>& steps_;
  NodeId at_ = kRoot;
  Board shown_;  // By the tree, up to there.
  Board real_;
};

// Old files have the first move in the root, where it could not be taken back.
void move_out_of_root(Tree& tree) {
  if (!tree[kRoot].has("B") && !tree[kRoot].has("W")) return;
  std::vector<NodeId> children = std::exchange(tree[kRoot].children, {});
  const NodeId first = tree.add_child(kRoot);
  tree[first].children = std::move(children);
  for (const Property& property : tree[kRoot].properties) {
    if (property.name == "B" || property.name == "W") tree[first].properties.push_back(property);
  }
  tree[kRoot].remove("B");
  tree[kRoot].remove("W");
}

void set_fact(Tree& tree, std::string_view name, const std::string& value) {
  for (const NodeId node : tree.main_line()) {
    if (node != kRoot || value.empty()) tree[node].remove(name);
  }
  if (!value.empty()) tree[kRoot].set(name, escaped(value));
}

// Where the tree would be read otherwise. In Fox's records the komi depends on the other two.
void write_conditions(Tree& tree, const Game& game) {
  separate_overrides(tree);
  const Record shown = read_record(tree);
  const bool has_unknown_rules = !shown.rules && tree[kRoot].has("RU");
  if (has_unknown_rules ? game.rules() != kChinese : shown.rules != game.rules()) {
    set_fact(tree, "RU", "");
    write_rules(tree[kRoot], game.rules());
  }
  const bool is_assumed = shown.handicap > 0 && to_integer(fact(tree, "HA")) == 0;
  if (shown.handicap != game.handicap() || is_assumed) {
    set_fact(tree, "HA", game.handicap() > 0 ? std::to_string(game.handicap()) : "");
  }
  // HA without its stones would be read as stones on the usual points.
  if (!read_record(tree).implied_handicap.empty()) set_fact(tree, "HA", "");
  if (read_record(tree).komi != game.komi()) {
    // The point keeps it from being read as Fox's.
    const std::string komi = to_string(game.komi());
    set_fact(tree, "KM", komi.find('.') == std::string::npos ? komi + ".0" : komi);
  }
}

}  // namespace

void update(Tree& tree, const Game& game, const std::string& result) {
  const Record before = read_record(tree);
  if (!before.implied_handicap.empty()) {
    write_setup(tree[kRoot], before.implied_handicap, game.size());
  }
  move_out_of_root(tree);
  // Or they could end up in a variation.
  for (const std::string_view name : {"SZ", "KM", "RU", "HA", "RE"}) {
    if (!tree[kRoot].has(name)) set_fact(tree, name, fact(tree, name));
  }
  const std::string size = fact(tree, "SZ");
  Follower{tree, game}.run();

  // A variation that has become the main line may bring facts of its own.
  if (fact(tree, "SZ") != size) tree[kRoot].set("SZ", size.empty() ? "19" : escaped(size));
  if (to_integer(fact(tree, "GM")).value_or(1) > 1) tree[kRoot].set("GM", "1");
  write_conditions(tree, game);
  const Record after = read_record(tree);
  const bool is_same_game =
      after.moves() == before.moves() && before.komi.value_or(game.komi()) == game.komi();
  if (!is_same_game || before.result.empty()) set_fact(tree, "RE", result);
  if (replay(after, game.rules()).to_move() != game.to_move()) {
    tree[tree.add_child(tree.main_line().back())].set("PL", {initial(game.to_move())});
  }
}

}  // namespace ponnuki::sgf
