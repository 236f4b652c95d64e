#include "report/page_nodes.hpp"

#include <nlohmann/json.hpp>

#include "records/node_play.hpp"
#include "report/annotation.hpp"

namespace ponnuki {
namespace {

using nlohmann::json;

// The page has a shape for each. A selected point is drawn as a square.
constexpr std::array<std::string_view, 5> kMarks{"TR", "SQ", "CR", "MA", "SL"};
constexpr std::array<std::string_view, 2> kLines{"AR", "LN"};
constexpr std::pair<std::string_view, std::string_view> kVerdicts[]{
    {"BM", "A bad move."},           {"DO", "A doubtful move."},
    {"IT", "An interesting move."},  {"TE", "A good move."},
    {"GB", "Good for Black."},       {"GW", "Good for White."},
    {"DM", "The position is even."}, {"UC", "The position is unclear."}};

class NodeWriter {
 public:
  NodeWriter(const ReviewedGame& game, const TextReader& text)
      : tree_{game.tree}, review_{game.review.value()}, size_{review_.game.size()}, text_{text} {
    remove_annotations(tree_);
  }

  json run() && {
    nodes_.push_back(json::object());
    json next = json::object();
    for (const Step& step : review_.game.steps()) {
      const bool is_outside_moves = nodes_.size() == 1 || nodes_.size() > review_.moves.size();
      add_setup(is_outside_moves ? nodes_.back() : next, step.setup,
                nodes_.size() > 1 && is_outside_moves);
      if (!step.move) continue;
      add_move(next, *step.move);
      next["parent"] = nodes_.size() - 1;
      nodes_.push_back(std::exchange(next, json::object()));
    }
    const std::vector<sgf::NodeId> line = tree_.main_line();
    std::size_t number = 0;
    std::vector<Placement> pending;  // Since the last move.
    for (int depth = 0; depth < std::ssize(line); ++depth) {
      const sgf::Node& node = tree_[line[depth]];
      std::ranges::copy(sgf::read_play(node, size_).setup, std::back_inserter(pending));
      for (; number < review_.moves.size() && review_.moves[number].depth <= depth; ++number) {
        pending.clear();
      }
      add_notes(nodes_[number], node);
      for (std::size_t child = 1; child < node.children.size(); ++child) {
        add_variation(node.children[child], number, pending);
      }
    }
    return std::move(nodes_);
  }

 private:
  static void add_setup(json& to, std::span<const Placement> setup, bool is_after_move = false) {
    for (const auto [point, cell] : setup) {
      to[is_after_move ? "lastSetup" : "setup"].push_back(
          (is_stone(cell) ? initial(color_of(cell)) : 'E') + to_string(point));
    }
  }

  static void add_move(json& to, Move move) {
    to["move"] = initial(move.color) + to_string(move.point);
  }

  // A mark is read as a stone would be, ranges and all. One that is off the board is not drawn.
  Points points_in(std::string_view value) const try {
    sgf::Node node;
    node.set("AB", std::string{value});
    Points points;
    for (const Placement& placed : sgf::read_play(node, size_).setup) {
      points.push_back(placed.point);
    }
    return points;
  } catch (const InputError&) {
    return {};
  }

  void add_marks(json& to, const std::string& name, std::string_view value) const {
    const std::size_t colon = std::min(value.find(':'), value.size());
    const std::string_view rest = value.substr(std::min(colon + 1, value.size()));
    const bool is_mark = std::ranges::count(kMarks, name) > 0;
    if (!is_mark && name != "LB" && std::ranges::count(kLines, name) == 0) return;
    for (const Point point : points_in(is_mark ? value : value.substr(0, colon))) {
      const std::string more = name == "LB" ? text_(rest, tree_) : to_string(points_in(rest));
      to["marks"].push_back(json::array({name, to_string(point), is_mark ? "" : more}));
    }
  }

  void add_notes(json& to, const sgf::Node& node) const {
    for (const auto& [name, values, line] : node.properties) {
      for (const std::string& value : values) {
        if (name == "C" || name == "N") to["comments"].push_back(text_(value, tree_));
        for (const auto& [verdict, words] : kVerdicts) {
          if (name == verdict) to["comments"].push_back(words);
        }
        add_marks(to, name, value);
      }
    }
  }

  void add_variation(sgf::NodeId first, std::size_t number, std::span<const Placement> pending) {
    std::vector<std::pair<sgf::NodeId, std::size_t>> waiting{{first, number}};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const auto [id, parent] = waiting[next];
      json node{{"parent", parent}};
      if (next == 0) add_setup(node, pending);
      try {
        const sgf::NodePlay play = sgf::read_play(tree_[id], size_);
        add_setup(node, play.setup);
        if (!play.moves.empty()) add_move(node, play.moves.front().move);
      } catch (const InputError& error) {
        node["comments"].push_back(fmt::format("This step cannot be shown: {}.", error.what()));
      }
      add_notes(node, tree_[id]);
      for (const sgf::NodeId child : tree_[id].children) waiting.emplace_back(child, nodes_.size());
      nodes_.push_back(std::move(node));
    }
  }

  sgf::Tree tree_;
  const Review& review_;
  BoardSize size_;
  const TextReader& text_;
  json nodes_ = json::array();
};

}  // namespace

json page_nodes(const ReviewedGame& game, const TextReader& text) {
  return NodeWriter{game, text}.run();
}

}  // namespace ponnuki
