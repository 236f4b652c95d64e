#include "rules/history.hpp"

namespace ponnuki {

// The game's turns followed by imagined ones, numbered through.
class History::Extended {
 public:
  Extended(const History& history, std::span<const Turn> line, Color next_mover)
      : history_{history},
        line_{line},
        played_{static_cast<int>(history.entries_.size())},
        next_mover_{next_mover} {}

  int last() const { return played_ + static_cast<int>(line_.size()) - 1; }

  const Turn& operator[](int i) const {
    return i < played_ ? history_.entries_[i].turn : line_[i - played_];
  }

  // Stones that were set up count as left by the side that does not move next.
  Color left_by(int i) const {
    if (const auto mover = (*this)[i].mover) return *mover;
    return opponent(i < last() ? (*this)[i + 1].mover.value_or(next_mover_) : next_mover_);
  }

  // The latest turn before `end` that left `hash`. Within the game, `end` must have left it too.
  int occurrence_before(int end, BoardHash hash) const {
    if (end < played_) return history_.entries_[end].previous_same;
    for (int i = end - 1; i >= played_; --i) {
      if ((*this)[i].after == hash) return i;
    }
    const auto found = history_.latest_.find(hash);
    return found == history_.latest_.end() ? kNever : found->second;
  }

  int last_pass() const {
    for (int i = last(); i >= played_; --i) {
      if ((*this)[i].is_pass) return i;
    }
    return history_.entries_.back().last_pass;
  }

 private:
  const History& history_;
  std::span<const Turn> line_;
  int played_;
  Color next_mover_;
};

void History::push(const Turn& turn) {
  const int index = static_cast<int>(entries_.size());
  const int earlier_pass = entries_.empty() ? kNever : entries_.back().last_pass;
  int& latest = latest_.try_emplace(turn.after, kNever).first->second;
  entries_.push_back({turn, latest, turn.is_pass ? index : earlier_pass});
  latest = index;
}

void History::pop() {
  const Entry& entry = entries_.back();
  if (entry.previous_same == kNever) {
    latest_.erase(entry.turn.after);
  } else {
    latest_[entry.turn.after] = entry.previous_same;
  }
  entries_.pop_back();
}

bool History::bans(const Rules& rules, Color mover, BoardHash after,
                   std::span<const Turn> line) const {
  const Extended turns{*this, line, mover};
  const int now = turns.last();
  if (rules.ko == Ko::simple) return now > 0 && turns[now - 1].after == after;
  if (rules.ko == Ko::ing && turns[now].after == after) return true;

  const int latest = turns.occurrence_before(now + 1, after);
  if (latest == kNever) return false;
  if (rules.ko == Ko::positional) return true;
  if (rules.ko == Ko::recent) return latest > now - rules.ko_window;

  for (int i = latest; i != kNever; i = turns.occurrence_before(i, after)) {
    if (turns.left_by(i) != mover) continue;
    if (rules.ko == Ko::situational) return true;
    // Ing: a pass cools a repetition, but nobody makes the same play in the same position twice.
    if (turns.last_pass() <= i) return true;
    if (i > 0 && turns[i - 1].after == turns[now].after) return true;
  }
  return false;
}

bool History::is_cycling() const {
  const Entry& present = entries_.back();
  if (!present.turn.mover) return false;
  const Extended turns{*this, {}, opponent(*present.turn.mover)};
  int times = 0;
  for (int i = turns.last(); i != kNever && i >= present.last_pass; i = entries_[i].previous_same) {
    if (turns.left_by(i) == present.turn.mover && ++times == 3) return true;
  }
  return false;
}

}  // namespace ponnuki
