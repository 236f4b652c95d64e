#include "engine/engine.hpp"

#include "base/files.hpp"
#include "base/platform.hpp"
#include "player/time_plan.hpp"
#include "records/reader.hpp"
#include "records/record.hpp"
#include "records/update.hpp"
#include "records/writer.hpp"
#include "rules/explanation.hpp"
#include "rules/handicap.hpp"

namespace ponnuki {
namespace {

// With less on the clock, none of it is spent on the rank of the opponent.
constexpr Seconds kTimeToWatch{2};

std::string describe(const Decision& decision, Seconds used) {
  const auto& [chosen, reason] = decision.choice;
  std::string text =
      fmt::format("{} ({}): {} visits in {:.3f} s", to_string(chosen.move), kReasonNames[reason],
                  decision.analysis ? decision.analysis->new_visits : 0, used.count());
  if (chosen.visits == 0) return text;
  return text + fmt::format(", win rate {:.1f}%, lead {:.1f}, expecting {}", 100 * chosen.win_rate,
                            chosen.lead.points(), to_string(chosen.variation));
}

Cleanup cleanup_for(const Request& request, const Settings& settings) {
  if (settings.plays_out) return Cleanup::always;
  return request.cleanup ? Cleanup::if_free : Cleanup::by_the_rules;
}

std::optional<int> number_of_move(const sgf::Record& record, Engine::Until until, Client client,
                                  const Log& log) {
  if (const int* number = std::get_if<int>(&until)) {
    if (*number == 0 && client == Client::gnugo) return std::nullopt;
    return std::max(*number, 1);
  }
  const std::vector<Move> moves = record.moves();
  const auto found = std::ranges::find(moves, std::get<Point>(until), &Move::point);
  if (found != moves.end()) return static_cast<int>(found - moves.begin()) + 1;
  log.warning("No move is played at {}, so the whole game is loaded",
              to_string(std::get<Point>(until)));
  return std::nullopt;
}

// For a record that has none.
Score gnugo_komi(const sgf::Record& record) { return Score{record.claims_handicap ? 0.5 : 5.5}; }

}  // namespace

Engine::Engine(Settings settings, const Models& models, Clock clock, Log log)
    : settings_{std::move(settings)},
      clock_{std::move(clock)},
      log_{std::move(log)},
      thinker_{settings_, models, clock_, log_},
      game_{settings_.size} {
  follow_profile();
  update_conditions();
}

void Engine::change_settings(Settings settings) {
  settings_ = std::move(settings);
  follow_profile();
  update_conditions();
}

void Engine::set_komi(std::optional<Score> komi) {
  settings_.komi = komi;
  record_komi_.reset();
  update_conditions();
}

void Engine::set_seed(std::uint64_t seed) {
  settings_.seed = seed;
  thinker_.reseed(seed);
}

// Or else the handicap, if any, is what a command placed or a record said.
bool Engine::takes_handicap_from_moves() const {
  return !source_ && game_.steps().front().setup.empty();
}

std::optional<Score> Engine::chosen_komi() const {
  if (record_komi_) return record_komi_;
  if (settings_.komi) return settings_.komi;
  if (settings_.client == Client::gnugo) return Score{};
  // Moves never change the komi.
  if (game_.handicap() > 0 && takes_handicap_from_moves()) return game_.rules().komi;
  return std::nullopt;
}

void Engine::update_conditions() {
  game_.set_rules(settings_.rules_or(record_rules_));
  if (takes_handicap_from_moves()) game_.set_handicap(played_handicap(game_));
  game_.set_komi(chosen_komi());
  appraisal_.reset();
}

void Engine::note_change() {
  update_conditions();
  if (game_.board().hash() != marks_board_) marks_.clear();
  is_result_told_ &= game_.is_over();
  is_waiting_for_reply_ = false;
}

void Engine::new_game(BoardSize size) {
  leave_game();
  game_ = Game{size};
  ++game_number_;
  source_.reset();
  trials_.clear();
  record_rules_.reset();
  restart_clocks();
  note_change();
}

void Engine::load(const std::filesystem::path& path, std::optional<Until> until) {
  std::string bytes = read_file(path);
  const sgf::Record record = sgf::read_record(bytes, log_);
  Game loaded = sgf::replay(
      record, settings_.rules_or(record.rules),
      until ? number_of_move(record, *until, settings_.client, log_) : std::nullopt, log_);
  leave_game();
  game_ = std::move(loaded);
  ++game_number_;
  trials_.clear();
  record_rules_ = record.rules;
  record_komi_ = record.komi;
  if (!record.komi && !settings_.komi && settings_.client == Client::gnugo) {
    record_komi_ = gnugo_komi(record);
  }
  source_ = {path, std::move(bytes)};
  restart_clocks();
  marks_.clear();
  note_change();
  is_result_told_ = game_.is_over();
}

std::string Engine::record() {
  sgf::GameInfo info;
  if (game_.is_over()) info.result = to_string(result());
  return sgf::write_record(game_, info);
}

sgf::Collection Engine::whole_record() {
  if (!source_) return sgf::read_collection(record());
  sgf::Collection games = sgf::read_collection(source_->bytes);
  sgf::update(games.front(), game_, game_.is_over() ? to_string(result()) : "");
  return games;
}

std::string Engine::whole_text() {
  return source_ ? sgf::to_text(whole_record()) : record() + '\n';
}

void Engine::place_handicap(const Points& stones) {
  // Any passes so far are dropped, or undoing them would take the stones away.
  game_ = Game{game_.size()};
  game_.place_handicap(stones);
  note_change();
}

void Engine::set_up(std::span<const Placement> placements, Color to_move) {
  game_.set_up(placements, to_move);
  note_change();
}

bool Engine::play(std::span<const Move> moves) {
  if (game_.move_count() + std::ssize(moves) > Game::kMaxMoves) {
    throw InputError{fmt::format("a game is limited to {} moves", Game::kMaxMoves)};
  }
  const std::optional<Color> resigned = game_.resigned();
  for (std::size_t played = 0; played < moves.size(); ++played) {
    const Move move = moves[played];
    const Legality legality = game_.legality(move);
    const bool is_playable = legality != Legality::off_board && legality != Legality::occupied;
    if (legality != Legality::legal && !(is_playable && settings_.lenient)) {
      log_.warning("{}", explain_move(game_, move));
      for (; played > 0; --played) game_.undo();
      if (resigned) game_.resign(*resigned);
      return false;
    }
    game_.play(move);
  }
  note_change();
  return true;
}

void Engine::resign(Color color) {
  game_.resign(color);
  is_result_told_ = false;
  note_change();
}

bool Engine::undo(int moves) {
  if (moves > game_.move_count()) return false;
  for (; moves > 0; --moves) game_.undo();
  note_change();
  return true;
}

bool Engine::try_move(Move move) {
  if (!play({&move, 1})) return false;
  trials_.push_back(game_.fingerprint());
  return true;
}

bool Engine::take_back_trial() {
  if (trials_.empty() || trials_.back() != game_.fingerprint()) return false;
  trials_.pop_back();
  return undo(1);
}

void Engine::follow_profile() {
  const std::filesystem::path path =
      platform::state_folder() / "ponnuki" / to_path(lower_case(settings_.profile) + ".profile");
  if (auto_rank_ && settings_.is_rank_auto && auto_rank_->profile().path() == path) return;
  rate_game();
  auto_rank_.reset();
  if (settings_.is_rank_auto) auto_rank_.emplace(Profile{path, log_});
}

std::optional<Rank> Engine::rank() {
  if (game_.is_over()) rate_game();
  return rank_for({});
}

std::optional<Rank> Engine::rank_for(const Request& request) const {
  if (request.at_full_strength) return std::nullopt;
  return auto_rank_ ? auto_rank_->rank() : settings_.fixed_rank();
}

void Engine::leave_game() {
  rate_game();
  if (auto_rank_) auto_rank_->begin_game();
}

void Engine::rate_game() {
  if (auto_rank_ && auto_rank_->rate(game_, marks_, thinker_)) {
    log_.info("The next game is at {}.", to_string(auto_rank_->rank()));
  }
}

Decision Engine::decide(const Request& request) {
  return thinker_.decide(game_, request, rank_for(request),
                         {.cleanup = cleanup_for(request, settings_), .marks = marks_}, {});
}

Decision Engine::generate_move(const Request& request) {
  const Seconds start = clock_();
  std::optional<GameClock>& clock = clocks_[request.color];
  const std::optional<Budget> budget =
      clock ? std::optional{plan_time(*clock, game_)} : std::nullopt;
  Decision decision = thinker_.decide(
      game_, request, rank_for(request),
      {settings_.resign_below, cleanup_for(request, settings_), clock.has_value(), marks_}, budget);
  if (auto_rank_) {
    auto_rank_->note_own_move(game_, request.color);
    if (!budget || *budget->longest - (clock_() - start) > kTimeToWatch) {
      auto_rank_->watch(game_, opponent(request.color), thinker_.people());
    }
  }
  if (decision.resigns) {
    resign(request.color);
  } else {
    game_.play({request.color, decision.move()});
    note_change();
    is_waiting_for_reply_ = true;
  }
  const Seconds used = clock_() - start;
  if (clock) clock->spend(used);
  log_.debug("{} {}", title(request.color), describe(decision, used));
  return decision;
}

std::string Engine::purpose_of_last_move() {
  const std::optional<Move> last = game_.recent_move();
  if (!last || last->point.is_pass()) return "";
  Game before = game_;
  before.undo();
  return before.is_legal(*last) ? thinker_.appraisal_of(before, *last) : "";
}

Review Engine::blank_review(const sgf::Tree& tree, const Overrides& overrides) const {
  const sgf::Record record = sgf::read_record(tree, log_);
  Game game = sgf::replay(record, settings_.rules_or(record.rules), {}, log_);
  if (overrides.komi) game.set_komi(overrides.komi);
  if (overrides.handicap) game.set_handicap(*overrides.handicap);
  return Review::blank(std::move(game), record);
}

void Engine::set_time_control(const std::optional<TimeControl>& control) {
  has_time_settings_ = true;
  time_control_ = control;
  restart_clocks();
}

void Engine::restart_clocks() {
  for (const Color color : kColors) {
    clocks_[color] = time_control_ ? std::optional{GameClock{*time_control_}} : std::nullopt;
  }
  // Better now than in the time of the first move.
  if (time_control_) thinker_.prepare(game_.size());
}

void Engine::report_time(Color color, Seconds left, int count) {
  if (!has_time_settings_) {
    // The report is all that we know of the time control.
    const Seconds time = std::max(left, Seconds{0});
    clocks_[color].emplace(
        count == 0 ? TimeControl{.main = time}
                   : TimeControl{.period = time, .periods = 1, .moves_per_period = count});
    thinker_.prepare(game_.size());  // As in restart_clocks().
  }
  if (clocks_[color]) clocks_[color]->report(left, count);
}

const Appraisal& Engine::appraisal() {
  if (!appraisal_) appraisal_ = std::make_unique<Appraisal>(thinker_.appraise(game_, marks_, {}));
  return *appraisal_;
}

Reckoning Engine::reckon(const Game& variant) {
  return thinker_.appraise(variant, marks_, {}).reckoning;
}

void Engine::mark(const Mark& mark) {
  if (game_.rules().dead_stones == DeadStones::stay && mark.is_dead) {
    throw InputError{"under these rules no stone is removed: capture it to take it off the board"};
  }
  std::erase_if(marks_, [&](const Mark& old) { return old.stone == mark.stone; });
  marks_.push_back(mark);
  marks_board_ = game_.board().hash();
  is_result_told_ = false;
  appraisal_.reset();
}

Result Engine::result() {
  const std::optional<Result> uncounted = game_.uncounted_result();
  return uncounted ? *uncounted : reckoning().result();
}

void Engine::tell_result(const std::stop_token& stop) {
  if (!game_.is_over() || is_result_told_ || settings_.log_level > LogLevel::info) return;
  if (!appraisal_ && !game_.uncounted_result()) {
    if (stop.stop_requested()) return;
    auto appraisal = std::make_unique<Appraisal>(
        thinker_.appraise(game_, marks_, [&] { return stop.stop_requested(); }));
    if (stop.stop_requested()) return;
    appraisal_ = std::move(appraisal);
  }
  is_result_told_ = true;
  log_.info("Game over. {} ({}).", describe(result()), to_string(result()));
}

void Engine::idle(const std::stop_token& stop) {
  if (game_.is_over()) {
    tell_result(stop);
    if (!stop.stop_requested()) rate_game();
    return;
  }
  const bool can_use_pondering =
      settings_.player == PlayerKind::tree && settings_.is_full_strength();
  if (settings_.ponder && can_use_pondering && is_waiting_for_reply_ && !stop.stop_requested()) {
    analyse({.color = game_.to_move(), .effort = Request::Effort::until_stopped, .stop = stop});
  }
}

}  // namespace ponnuki
