#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "base/clock.hpp"
#include "base/log.hpp"
#include "network/kernel.hpp"
#include "player/strength.hpp"
#include "rules/point.hpp"
#include "rules/rules.hpp"
#include "settings/errand.hpp"

namespace ponnuki {

enum class PlayerKind { tree, flat };
enum class Client { any, gnugo };
enum class EvaluatorKind { network, playouts };

// What the user has chosen. An empty optional leaves the choice to the engine.
struct Settings {
  static constexpr Seconds kDefaultMoveTime{2};

  std::optional<Rules> rules;
  std::map<std::string, std::string> rule_overrides;  // By the names of rule_fields().
  BoardSize size = BoardSize::square(19);
  std::optional<Score> komi;
  bool lenient = false;

  PlayerKind player = PlayerKind::tree;
  std::optional<EvaluatorKind> evaluator;
  Kernel kernel = available_kernels().front();
  std::optional<int> playouts;
  std::optional<Seconds> move_time;
  // At most one of these three is set, and none for full strength.
  std::optional<int> level;
  std::optional<Rank> rank;
  bool is_rank_auto = false;
  std::string profile = "default";
  std::optional<int> threads;
  int memory_megabytes = 256;
  bool ponder = false;
  std::optional<std::uint64_t> seed;
  double resign_below = 0.05;
  std::string search_changes;  // To its constants, as with_changes() takes them.

  bool plays_out = false;  // Takes every neutral point and dead stone before passing, at any cost.

  Client client = Client::any;
  bool gogui_ruler = false;
  bool live_graphics = false;
  LogLevel log_level = LogLevel::info;
  std::filesystem::path log_file;
  Errand errand;

  std::optional<Rank> fixed_rank() const { return level ? rank_of_level(*level) : rank; }
  bool is_full_strength() const { return !level && !rank && !is_rank_auto; }

  // The chosen rules or else the fallback, with the overrides.
  // Without a fallback, it is what the client expects.
  Rules rules_or(const std::optional<Rules>& fallback) const;
};

}  // namespace ponnuki
