#include "report/stored_review.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ponnuki {
namespace {

using nlohmann::json;

constexpr Names<Color, 2> kColorNames{"black", "white"};
constexpr Names<Stage, 3> kStageNames{"opening", "middle-game", "endgame"};

constexpr auto names_for(Color /*tag*/) { return kColorNames; }
constexpr auto names_for(Stage /*tag*/) { return kStageNames; }
constexpr auto names_for(Manner /*tag*/) { return kMannerNames; }
constexpr auto names_for(Shape /*tag*/) { return kShapeNames; }
constexpr auto names_for(Certainty /*tag*/) { return kCertaintyNames; }
constexpr auto names_for(Finding::Kind /*tag*/) { return kFindingNames; }

// Each of these lists a type's fields once, for writing and for reading.
void visit_fields(const Finding* /*tag*/, const auto& field) {
  field("kind", &Finding::kind);
  field("certainty", &Finding::certainty);
  field("stones", &Finding::stones);
  field("color", &Finding::color);
  field("others", &Finding::others);
  field("area", &Finding::area);
  field("better", &Finding::better);
  field("punishment", &Finding::punishment);
  field("betterManner", &Finding::better_manner);
  field("punishmentManner", &Finding::punishment_manner);
  field("betterShape", &Finding::better_shape);
  field("count", &Finding::count);
  field("othersCount", &Finding::others_count);
  field("playedSize", &Finding::played_size);
  field("betterSize", &Finding::better_size);
}
void visit_fields(const Critique* /*tag*/, const auto& field) {
  field("loss", &Critique::loss);
  field("findings", &Critique::findings);
}
void visit_fields(const Attempt* /*tag*/, const auto& field) {
  field("line", &Attempt::line);
  field("critique", &Attempt::critique);
  field("right", &Attempt::is_right);
}
void visit_fields(const Exercise* /*tag*/, const auto& field) {
  field("attempts", &Exercise::attempts);
  field("fair", &Exercise::fair);
  field("illegal", &Exercise::illegal);
  field("unread", &Exercise::unread);
}
void visit_fields(const Lesson* /*tag*/, const auto& field) {
  field("move", &Lesson::move);
  field("exercise", &Lesson::exercise);
}
void visit_fields(const RankEvidence* /*tag*/, const auto& field) {
  field("likelihoods", &RankEvidence::log_likelihoods);
  field("moves", &RankEvidence::moves);
}
void visit_fields(const PlayerReview* /*tag*/, const auto& field) {
  field("judged", &PlayerReview::is_judged);
  field("rank", &PlayerReview::rank);
  field("evidence", &PlayerReview::evidence);
  field("lessons", &PlayerReview::lessons);
}
void visit_fields(const FinalCount* /*tag*/, const auto& field) {
  field("dead", &FinalCount::dead);
  field("territory", &FinalCount::territory);
  field("totals", &FinalCount::totals);
}
void visit_fields(const MoveRange* /*tag*/, const auto& field) {
  field("first", &MoveRange::first);
  field("last", &MoveRange::last);
}
void visit_fields(const MoveReview* /*tag*/, const auto& field) {
  field("lead", &MoveReview::black_lead);
  field("stage", &MoveReview::stage);
  field("judged", &MoveReview::is_judged);
  field("critique", &MoveReview::critique);
  field("achievement", &MoveReview::achievement);
  field("toldAt", &MoveReview::told_at);
}

template <typename T>
concept Sequence = requires(T items) { items.begin(); } && !std::same_as<T, std::string>;

// Fields that have their first values are left out. Points and lines are strings, as "D4 E5" and
// "BD4 WE5".
struct Store {
  static json written(Score score) { return score.points(); }
  static json written(Rank rank) { return to_string(rank); }
  static json written(const Points& points) { return to_string(points); }
  static json written(const Variation& line) {
    return join(line, " ", [](Move move) { return initial(move.color) + to_string(move.point); });
  }
  template <typename T>
  static json written(const std::optional<T>& value) {
    return value ? written(*value) : json{};
  }
  template <typename T>
  static json written(const ByColor<T>& both) {
    return written(both.values);
  }
  template <typename T>
  static json written(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      return value;
    } else if constexpr (std::is_enum_v<T>) {
      return names_for(value)[value];
    } else if constexpr (Sequence<T>) {
      json items = json::array();
      for (const auto& item : value) items.push_back(written(item));
      return items;
    } else {
      json fields = json::object();
      visit_fields(&value, [&, blank = T{}](const char* name, auto member) {
        if (value.*member != blank.*member) fields[name] = written(value.*member);
      });
      return fields;
    }
  }

  static void read(const json& from, Score& score) {
    score = Score{std::clamp(from.get<double>(), -Score::kLimit, Score::kLimit)};
  }
  static void read(const json& from, Rank& rank) {
    rank = to_rank(from.get<std::string>()).value();
  }
  static void read(const json& from, Points& points) {
    for (const std::string& word : split(from.get<std::string>())) {
      points.push_back(to_point(word).value());
    }
  }
  static void read(const json& from, Variation& line) {
    for (const std::string& word : split(from.get<std::string>())) {
      line.push_back({to_color(word.substr(0, 1)).value(), to_point(word.substr(1)).value()});
    }
  }
  template <typename T>
  static void read(const json& from, std::optional<T>& value) {
    if (!from.is_null()) read(from, value.emplace());
  }
  template <typename T>
  static void read(const json& from, ByColor<T>& both) {
    read(from, both.values);
  }
  template <typename T>
  static void read(const json& from, T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      value = from.get<T>();
    } else if constexpr (std::is_enum_v<T>) {
      value = names_for(value).parse(from.get<std::string>(), "a name");
    } else if constexpr (Sequence<T>) {
      if constexpr (requires { value.resize(0); }) {
        if (value.empty()) value.resize(from.size());
      }
      for (std::size_t index = 0; index < value.size(); ++index) read(from.at(index), value[index]);
    } else {
      visit_fields(&value, [&](const char* name, auto member) {
        if (from.contains(name)) read(from.at(name), value.*member);
      });
    }
  }
};

bool can_be_played(Game game, const Variation& line) {
  return !line.empty() && std::ranges::all_of(line, [&](Move move) {
    const bool is_legal = game.is_legal(move);
    if (is_legal) game.play(move);
    return is_legal;
  });
}

bool is_sound(const Game& game, const std::vector<Finding>& findings) {
  return std::ranges::all_of(findings, [&](const Finding& found) {
    return can_be_played(game, found.better) && can_be_played(game, found.punishment) &&
           std::ranges::all_of(found.area,
                               [&](Point point) { return game.size().contains(point); });
  });
}

}  // namespace

std::string key_of(const Game& game) {
  return fmt::format("{:016x} {} {} {} {}", game.fingerprint(), to_string(game.size()),
                     to_string(game.komi()), game.handicap(), to_string(game.rules()));
}

json stored(const Review& review) {
  return {{"key", key_of(review.game)},
          {"release", PONNUKI_VERSION},
          {"effort", review.effort},
          {"finished", review.failure.empty()},
          {"problem", review.is_problem},
          {"range", Store::written(review.range)},
          {"moves", Store::written(review.moves)},
          {"players", Store::written(review.players)},
          {"count", Store::written(review.count)}};
}

std::optional<Review> restored(Review blank, std::string_view data) try {
  const json from = json::parse(data);
  if (from.at("key") != key_of(blank.game) || from.at("release") != PONNUKI_VERSION ||
      from.at("finished") != true) {
    return std::nullopt;
  }
  blank.effort = from.at("effort").get<std::string>();
  Store::read(from.at("problem"), blank.is_problem);
  Store::read(from.at("range"), blank.range);
  Store::read(from.at("moves"), blank.moves);
  Store::read(from.at("players"), blank.players);
  Store::read(from.at("count"), blank.count);
  return is_sound(blank) ? std::optional{std::move(blank)} : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

bool is_sound(const Review& review) {
  if (review.game.move_count() != std::ssize(review.moves)) return false;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const MoveReview& move = review.moves[index];
    std::vector<Finding> findings = move.critique.findings;
    if (move.achievement) findings.push_back(*move.achievement);
    if (!findings.empty() && !is_sound(review.before(index), findings)) return false;
  }
  const auto is_whole = [&](const Lesson& lesson) {
    if (lesson.move >= review.moves.size() || !review.moves[lesson.move].is_mistake()) return false;
    const Game game = review.before(lesson.move);
    return std::ranges::all_of(lesson.exercise.attempts, [&](const Attempt& attempt) {
      return can_be_played(game, attempt.line) && is_sound(game, attempt.critique.findings);
    });
  };
  return std::ranges::all_of(kColors, [&](Color color) {
    return std::ranges::all_of(review.players[color].lessons, is_whole);
  });
}

}  // namespace ponnuki
