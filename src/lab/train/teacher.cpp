#include "lab/train/teacher.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace ponnuki::lab {
namespace {

constexpr Seconds kPatience{300};

std::string rules_command(const Rules& rules) {
  const bool taxes_seki = rules.seki_eyes == SekiEyes::ignored;
  return fmt::format(R"(kata-set-rules {{"ko":"{}","scoring":"{}","tax":"{}","suicide":{},)"
                     R"("whiteHandicapBonus":"0"}})",
                     rules.ko == Ko::simple ? "SIMPLE" : "POSITIONAL",
                     rules.scoring == Scoring::territory ? "TERRITORY" : "AREA",
                     rules.scoring == Scoring::stones ? "ALL" : (taxes_seki ? "SEKI" : "NONE"),
                     rules.suicide != Suicide::never);
}

// The numbers that follow a keyword. The NAN of an illegal move counts as 0.
std::vector<float> numbers_after(const std::vector<std::string>& words, std::string_view keyword,
                                 int count) {
  const auto found = std::ranges::find(words, keyword);
  if (words.end() - found <= count) {
    throw InputError{fmt::format("the teacher's answer to kata-raw-nn lacks {}", keyword)};
  }
  std::vector<float> numbers;
  for (const std::string& word : std::span{found + 1, found + 1 + count}) {
    numbers.push_back(static_cast<float>(to_real(word).value_or(0)));
  }
  return numbers;
}

}  // namespace

Teacher::Teacher(const std::string& command, bool verbose)
    : engine_{command, "", kPatience, verbose} {}

Label Teacher::label(const Game& game, int symmetry) {
  follow(game);
  engine_.require("komi " + to_string(game.komi()));
  const std::vector<std::string> words =
      split(engine_.require(fmt::format("kata-raw-nn {}", symmetry)));
  const auto number = [&](std::string_view keyword) { return numbers_after(words, keyword, 1)[0]; };
  const int area = game.size().area();
  const float from_white = game.to_move() == Color::white ? 1 : -1;
  Label label{game.move_count(),
              game.komi(),
              (1 + from_white * (number("whiteWin") - number("whiteLoss"))) / 2,
              Score{from_white * number("whiteLead")},
              numbers_after(words, "policy", area),
              numbers_after(words, "whiteOwnership", area)};
  label.policy.push_back(number("policyPass"));
  for (float& owner : label.ownership) owner *= from_white;
  return label;
}

void Teacher::follow(const Game& game) {
  constexpr int kMostUndos = 12;  // Each replays the whole game.
  const std::vector<Step>& steps = game.steps();
  const auto stale = steps_.end() - std::ranges::mismatch(steps_, steps).in1;
  if (size_ != game.size() || rules_ != game.rules() || stale > kMostUndos ||
      stale == std::ssize(steps_)) {
    if (size_ != game.size()) {
      engine_.require(
          fmt::format("rectangular_boardsize {} {}", game.size().columns, game.size().rows));
    }
    size_ = game.size();
    rules_ = game.rules();
    engine_.require("clear_board");
    engine_.require(rules_command(game.rules()));
    engine_.require("set_position " + join(steps.front().setup, " ", [](Placement stone) {
                      return fmt::format("{} {}", initial(color_of(stone.cell)),
                                         to_string(stone.point));
                    }));
    steps_ = {steps.front()};
  } else {
    for (int undone = 0; undone < stale; ++undone) {
      engine_.require("undo");
      steps_.pop_back();
    }
  }
  for (const Step& step : std::span{steps}.subspan(steps_.size())) {
    engine_.require(play_command(*step.move));
    steps_.push_back(step);
  }
}

}  // namespace ponnuki::lab
