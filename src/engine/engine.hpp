#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "engine/auto_rank.hpp"
#include "engine/thinker.hpp"
#include "player/game_clock.hpp"
#include "records/tree.hpp"

namespace ponnuki {

// The game in progress and all that goes with it: settings, clocks, marks and the player.
// Whatever throws an InputError has changed nothing. One thread at a time may call it.
class Engine {
 public:
  Engine(Settings settings, const Models& models, Clock clock = wall_time, Log log = {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  const Game& game() const { return game_; }
  const Settings& settings() const { return settings_; }
  const Log& log() const { return log_; }

  void change_settings(Settings settings);
  void set_komi(std::optional<Score> komi);  // Also overrules a record's.
  void set_seed(std::uint64_t seed);

  void new_game(BoardSize size);
  // A record's move, by its number from 1 or by its point. If it has none such, its end.
  using Until = std::variant<int, Point>;
  void load(const std::filesystem::path& path, std::optional<Until> until);
  int game_number() const { return game_number_; }  // Changes whenever another game begins.
  std::string record();                             // The game alone.
  // With all else that was in the file that the game was loaded from. The game is the first.
  sgf::Collection whole_record();
  std::string whole_text();
  std::filesystem::path source_path() const { return source_ ? source_->path : ""; }

  // Needs an empty board.
  void place_handicap(const Points& stones);
  void set_up(std::span<const Placement> placements, Color to_move);

  // All of the moves or, if one is illegal, none; the log then says why.
  bool play(std::span<const Move> moves);
  void resign(Color color);
  bool undo(int moves);

  // A move for asking what would happen. It is played like any other, but only such moves can be
  // taken back this way.
  bool try_move(Move move);
  bool take_back_trial();

  // For the game's position, or another.
  Solver solver() { return thinker_.solver(game_); }
  Solver solver(const Game& variant) { return thinker_.solver(variant); }

  // What Ponnuki plays as. None at full strength.
  std::optional<Rank> rank();
  RankEvidence rank_evidence(Color color) { return {game_, color, thinker_.people()}; }

  // Lets an automatic rank learn from the game, if it is over or clearly decided. GUIs do not say
  // that a person has resigned: they begin another game, or quit.
  void leave_game();

  // A move that is not played. It never resigns, and ignores the clock.
  Decision decide(const Request& request);

  // What a search makes of every move, whatever the level.
  Analysis analyse(const Request& request) { return thinker_.analyse(game_, request); }

  // Decides on a move or resigns, plays it and charges the clock.
  Decision generate_move(const Request& request);

  // In words for a beginner.
  std::string explain(Move move) { return thinker_.explain(game_, move); }
  std::string purpose_of(Move legal) { return thinker_.purpose_of(game_, legal); }
  std::string purpose_of_last_move();

  struct Overrides {
    std::optional<Score> komi;
    std::optional<int> handicap;
  };
  // Of any record. The settings fill in the task's effort, threads and seed.
  Review blank_review(const sgf::Tree& tree, const Overrides& overrides = {}) const;
  Review review(Review blank, ReviewTask task) {
    return thinker_.review(std::move(blank), std::move(task));
  }
  std::string review_effort() const { return thinker_.review_effort(); }

  void set_time_control(const std::optional<TimeControl>& control);
  void report_time(Color color, Seconds left, int count);

  const Judgement& judgement() { return appraisal().judgement; }
  const Reckoning& reckoning() { return appraisal().reckoning; }
  Reckoning reckon(const Game& variant);  // The game's position under other rules.
  void mark(const Mark& mark);            // Needs a stone.
  Result result();

  // Tells the log once how a game has ended. If a stop cuts the count short, a later call does.
  void tell_result(const std::stop_token& stop);

  // For the time between commands: tells the result, or ponders until stopped.
  void idle(const std::stop_token& stop);
  void stop_pondering() { is_waiting_for_reply_ = false; }

 private:
  struct Source {
    std::filesystem::path path;
    std::string bytes;
  };

  bool takes_handicap_from_moves() const;
  std::optional<Score> chosen_komi() const;
  void update_conditions();
  void follow_profile();
  void rate_game();
  std::optional<Rank> rank_for(const Request& request) const;
  void restart_clocks();
  void note_change();
  const Appraisal& appraisal();

  Settings settings_;
  Clock clock_;
  Log log_;
  Thinker thinker_;
  Game game_;
  int game_number_ = 0;

  // What a loaded record said. Its rules end with that game; its komi lasts like any other.
  std::optional<Source> source_;
  std::optional<Rules> record_rules_;
  std::optional<Score> record_komi_;

  std::optional<AutoRank> auto_rank_;

  bool has_time_settings_ = false;
  std::optional<TimeControl> time_control_;
  ByColor<std::optional<GameClock>> clocks_;

  std::vector<std::uint64_t> trials_;  // The game's fingerprint after each.
  std::vector<Mark> marks_;
  BoardHash marks_board_{};
  std::unique_ptr<Appraisal> appraisal_;

  bool is_result_told_ = false;
  bool is_waiting_for_reply_ = false;  // The last move was ours.
};

}  // namespace ponnuki
