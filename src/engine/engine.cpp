#include "engine/engine.hpp"

#include "base/files.hpp"
#include "rules/explanation.hpp"
#include "sgf/record.hpp"
#include "sgf/sgf_writer.hpp"

namespace ponnuki {

Engine::Engine(Settings settings, ModelSource model, Clock clock, Log log)
    : settings_{std::move(settings)},
      clock_{std::move(clock)},
      log_{std::move(log)},
      thinker_{settings_, std::move(model), clock_, log_},
      game_{settings_.size} {
  update_conditions();
}

void Engine::change_settings(Settings settings) {
  settings_ = std::move(settings);
  update_conditions();
}

void Engine::set_komi(std::optional<Score> komi) {
  settings_.komi = komi;
  record_komi_.reset();
  update_conditions();
}

void Engine::update_conditions() {
  game_.set_rules(settings_.rules_or(record_rules_.value_or(kChinese)));
  game_.set_komi(record_komi_ ? record_komi_ : settings_.komi);
  judgement_.reset();
}

void Engine::note_change() {
  judgement_.reset();
  if (game_.board().hash() != marks_board_) marks_.clear();
  is_result_told_ &= game_.is_over();
  is_waiting_for_reply_ = false;
}

void Engine::new_game(BoardSize size) {
  game_ = Game{size};
  record_rules_.reset();
  update_conditions();
  restart_clocks();
  note_change();
}

void Engine::load(const std::string& path, std::optional<int> before_move) {
  const sgf::Record record = sgf::read_record(read_file(path));
  game_ =
      sgf::replay(record, settings_.rules_or(record.rules.value_or(kChinese)), before_move, log_);
  record_rules_ = record.rules;
  record_komi_ = record.komi;
  update_conditions();
  if (!record.unknown_rules.empty() && !settings_.rules) {
    log_.warning("The record's rules, {}, are unknown; using {}", quote(record.unknown_rules),
                 game_.rules().name);
  }
  if (!record.unreadable_komi.empty()) {
    log_.warning("The record's komi, {}, cannot be read; using {}", quote(record.unreadable_komi),
                 to_string(game_.komi()));
  }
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

void Engine::place_handicap(const Points& stones) {
  // Any passes so far are dropped, or undoing them would take the stones away.
  game_ = Game{game_.size()};
  game_.place_handicap(stones);
  update_conditions();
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

Decision Engine::hint(Request request) {
  request.marks = marks_;
  return thinker_.advise(game_, request);
}

Decision Engine::generate_move(Request request) {
  request.marks = marks_;
  const Seconds start = clock_();
  std::optional<GameClock>& clock = clocks_[request.color];
  Decision decision =
      thinker_.play(game_, request, clock ? std::optional{clock->budget(game_)} : std::nullopt);
  if (decision.resigns) {
    resign(request.color);
  } else {
    game_.play({request.color, decision.move});
    note_change();
    is_waiting_for_reply_ = true;
  }
  const Seconds used = clock_() - start;
  if (clock) clock->spend(used);
  if (decision.analysis) {
    const Candidate& best = decision.analysis->best();
    log_.debug("{} {}: {} playouts in {:.3f} s, win rate {:.1f}%, lead {:.1f}, expecting {}",
               title(request.color), to_string(decision.move), decision.analysis->playouts,
               used.count(), 100 * best.win_rate, best.lead.points(), to_string(best.variation));
  }
  return decision;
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
  if (time_control_) thinker_.model();
}

void Engine::report_time(Color color, Seconds left, int count) {
  if (!has_time_settings_) {
    // The report is all that we know of the time control.
    const Seconds time = std::max(left, Seconds{0});
    clocks_[color].emplace(
        count == 0 ? TimeControl{.main = time}
                   : TimeControl{.period = time, .periods = 1, .moves_per_period = count});
    thinker_.model();  // As in restart_clocks().
  }
  if (clocks_[color]) clocks_[color]->report(left, count);
}

const Judgement& Engine::judgement() {
  if (!judgement_) judgement_ = std::make_unique<Judgement>(judge(game_));
  return *judgement_;
}

Judgement Engine::judge(const Game& variant) {
  return {variant, thinker_.model().playout_policy(), marks_};
}

void Engine::mark(const Mark& mark) {
  if (game_.rules().dead_stones == DeadStones::stay && mark.is_dead) {
    throw InputError{"under these rules no stone is removed: capture it to take it off the board"};
  }
  std::erase_if(marks_, [&](const Mark& old) { return old.stone == mark.stone; });
  marks_.push_back(mark);
  marks_board_ = game_.board().hash();
  is_result_told_ = false;
  judgement_.reset();
}

Result Engine::result() {
  const std::optional<Result> uncounted = game_.uncounted_result();
  return uncounted ? *uncounted : judgement().result();
}

void Engine::idle(const std::stop_token& stop) {
  if (game_.is_over()) {
    if (std::exchange(is_result_told_, true) || settings_.log_level > LogLevel::info) return;
    log_.info("Game over. {} ({}).", describe(result()), to_string(result()));
    return;
  }
  const bool can_use_pondering = settings_.player == PlayerKind::tree && !settings_.level;
  if (settings_.ponder && can_use_pondering && is_waiting_for_reply_ && !stop.stop_requested()) {
    thinker_.study(game_, {.color = game_.to_move(), .stop = stop});
  }
}

}  // namespace ponnuki
