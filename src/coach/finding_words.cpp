#include "coach/finding_words.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "coach/comparison.hpp"

namespace ponnuki {
namespace {

using enum Finding::Kind;

constexpr std::string_view kPlainRemedy = "{better}{shape} was better";

// Sentences without their last full stop. A name in braces is filled in from the finding.
struct Words {
  std::string_view harm;
  std::string_view remedy = kPlainRemedy;
};

std::string stones_phrase(const Points& stones, Color color) {
  if (stones.empty()) return "";
  const std::string at = to_string(stones.front());
  return stones.size() == 1 ? fmt::format("the {} stone at {}", name(color), at)
                            : fmt::format("the {} {} stones at {}", stones.size(), name(color), at);
}

std::string_view manner_phrase(Manner manner) {
  return std::array{
      "", " in a ladder", " in a net", " with a snapback", "", ""}[static_cast<int>(manner)];
}

std::string shape_phrase(Shape shape) {
  if (shape == Shape::plain) return "";
  return fmt::format(", {} {},", shape == Shape::atari ? "an" : "a", kShapeNames[shape]);
}

std::string_view certainty_phrase(const Finding& finding) {
  if (finding.kind == crawls || finding.kind == unexplained || finding.kind == early_pass ||
      finding.kind == needless_move) {
    return "";
  }
  return std::array{" (estimate)", " (read out)", " (proved)"}[static_cast<int>(finding.certainty)];
}

std::string_view remedy_for_group(const Finding& found) {
  if (found.better_manner == Manner::ko) return "{better} would have made a ko for its life";
  if (found.better_manner == Manner::seki) {
    return found.kind == misses_kill ? "{better} would have reduced it to a seki"
                                     : "{better} would have made it live in seki";
  }
  return !found.reply().is_pass() && found.reply() == found.advice()
             ? "That is the vital point: there {mover} would have {decided} the group"
             : "{better} would have {decided} the group";
}

Words words_for_own_group(const Finding& found) {
  const bool has_tried = is_within(1, found.punishment.front().point, found.stones);
  std::string_view harm = has_tried ? "It does not save {group}: {opponent} can kill it{from}"
                                    : "It neglects {group}, which {opponent} can now kill{from}";
  if (found.kind == fills_eye) {
    harm = "It fills the eye space of {group}, which {opponent} can now kill{from}";
  }
  if (found.punishment_manner == Manner::ko) {
    harm = "It lets {opponent} start a ko for the life of {group}{from}";
  }
  if (found.punishment_manner == Manner::seki) {
    harm = "It lets {opponent} reduce {group} to a seki{from}";
  }
  return {harm, remedy_for_group(found)};
}

Words words_for_their_group(const Finding& found) {
  std::string_view harm = "It lets {group} live{from}";
  if (found.punishment_manner == Manner::ko) harm = "It lets {group} fight a ko for its life{from}";
  if (found.punishment_manner == Manner::seki) harm = "It lets {group} live in seki{from}";
  return {harm, remedy_for_group(found)};
}

Words words_for(const Finding& found) {
  constexpr std::string_view kSaves = "{better}{shape} would have saved {them}";
  constexpr std::string_view kCatches = "{better} would have caught {them}{better_manner}";
  const bool is_own = found.color == found.better.front().color;
  switch (found.kind) {
    case runs_ladder:
      return {
          "It runs in a ladder that does not work: {opponent} keeps giving atari{from}, and in the "
          "end takes {count} stones",
          "It was better to give them up and play {better}"};
    case self_atari:
      return {
          "It leaves {stones} with one liberty (self-atari), and {opponent} can take {them}{at}"};
    case overplay:
      return {"It only gives {opponent} something to take: {stones} can be captured{manner}{from}"};
    case takes_dead_stones:
      return {"It spends a move on {stones}, which {are} dead already"};
    case adds_to_dead_stones:
      return {"It tries to rescue {stones}, which {are} lost either way"};
    case defends_safe_stones:
      return {"It defends {stones}, which {are} safe already"};
    case crawls:
      return {
          "It crawls along the edge under {opponent}'s stones, {count} in a row now, and each push "
          "gives {opponent} more on the outside than {mover} gets"};
    case ignores_atari:
      return {"It leaves {stones} in atari, and {opponent} can take {them}{at}",
              found.certainty == Certainty::estimated ? "{better} would have answered the atari"
                                                      : kSaves};
    case allows_capture:
      return {"{opponent} can now capture {stones}{manner}{from}", kSaves};
    case fills_eye:
    case lets_die:
      return words_for_own_group(found);
    case loses_race:
      return {is_own ? "It loses a capturing race, in which {stones} have {count} liberties and "
                       "{rivals} have {others_count}: {opponent} now wins it{from}"
                     : "It loses a capturing race, in which {rivals} have {others_count} liberties "
                       "and {stones} have {count}: {opponent} now wins it{from}",
              "{better} would have won the race"};
    case allows_cut:
      return {"It lets {opponent} cut {pair} apart{from}",
              "{better} would have kept them connected"};
    case wrong_atari:
      return {"It gives atari from the wrong side, and lets {stones} get away{from}", kCatches};
    case misses_capture:
      return {"It misses a capture, and lets {stones} get away{from}", kCatches};
    case misses_kill:
      return words_for_their_group(found);
    case misses_cut:
      return {"It misses a cut, and lets {opponent} connect {pair}{from}",
              "{better} would have separated them"};
    case costs_stones:
      return {is_own ? "{played} may well also cost {group} its life"
                     : "{played} also gives up the chance to kill {group}"};
    case weakens_stones:
      return {is_own ? "{played} also leaves {group} in danger"
                     : "{played} also gives up the attack on {group}"};
    case costs_ground:
      return {"About {count} points of the loss are ground {area}"};
    case abandons_group:
      return {"It leaves {group} likely to die once {opponent} attacks{from}",
              "{better}{shape} would have helped it"};
    case leaves_weak_group:
      return {"It leaves {group} weak, and {opponent} can attack it{from}",
              "{better}{shape} would have helped it"};
    case misses_attack:
      return {"It gives the weak {color} group at {first} time to defend itself{from}",
              "{better}{shape} would have attacked it"};
    case leaves_gap:
      return {"It leaves a way into {mover}'s area {area}, and {opponent} can push in{at}",
              "{better} would have kept that area"};
    case misses_gap:
      return {"It misses a way into {opponent}'s area {area}, which {opponent} can now defend{at}",
              "{better} would have made that area smaller"};
    case loses_sente:
      return {
          "It gives up the initiative (sente): {opponent} need not answer, and takes the big "
          "point{at}",
          "{better} needs an answer, after which {mover} gets there first"};
    case small_move:
      return {found.played_size + found.played_size <= found.better_size
                  ? "It is too small for now: it is worth {played_size}"
                  : "It is worth {played_size}, but there is a larger move",
              "{better}, {place}, is worth {better_size}"};
    case early_pass:
      return {"It is too early to pass",
              "There were still points to be had {place}, starting at {better}"};
    case needless_move:
      return {"Nothing was left to gain, and the move only costs points", "It was time to pass"};
    case unexplained:
      break;
  }
  return {found.punishment.size() > 1 ? "{opponent} answers{at}" : ""};
}

std::string filled(std::string_view words, const Finding& found, BoardSize size) {
  const auto [mover, better] = found.better.front();
  const Point reply = found.reply();
  const auto reply_after = [&](std::string_view lead_in) {
    return reply.is_pass() ? "" : std::string{lead_in} + to_string(reply);
  };
  const auto first_of = [](const Points& points) {
    return points.empty() ? kPass : points.front();
  };
  const auto move_name = [](Point point) { return point.is_pass() ? "A pass" : to_string(point); };
  const auto place_of = [&](Point point) { return point.is_pass() ? "" : place_name(size, point); };
  const std::string first = to_string(first_of(found.stones));
  const bool is_one = found.stones.size() == 1;
  const std::string_view color = name(found.color);
  return fmt::format(
      fmt::runtime(words), fmt::arg("mover", title(mover)),
      fmt::arg("opponent", title(opponent(mover))), fmt::arg("color", color),
      fmt::arg("first", first), fmt::arg("better", move_name(better)),
      fmt::arg("played", move_name(found.punishment.front().point)),
      fmt::arg("shape", shape_phrase(found.better_shape)),
      fmt::arg("stones", stones_phrase(found.stones, found.color)),
      fmt::arg("rivals", stones_phrase(found.others, opponent(found.color))),
      fmt::arg("group", fmt::format("the {} group at {}", color, first)),
      fmt::arg("pair", fmt::format("the {} stones at {} and {}", color, first,
                                   to_string(first_of(found.others)))),
      fmt::arg("them", is_one ? "it" : "them"), fmt::arg("are", is_one ? "is" : "are"),
      fmt::arg("decided", found.kind == misses_kill ? "killed" : "saved"),
      fmt::arg("from", reply_after(", starting at ")), fmt::arg("at", reply_after(" at ")),
      fmt::arg("manner", manner_phrase(found.punishment_manner)),
      fmt::arg("better_manner", manner_phrase(found.better_manner)), fmt::arg("count", found.count),
      fmt::arg("others_count", found.others_count), fmt::arg("place", place_of(better)),
      fmt::arg("area", place_of(found.area.empty() ? kPass : found.area[found.area.size() / 2])),
      fmt::arg("played_size", about_points(found.played_size)),
      fmt::arg("better_size", about_points(found.better_size)));
}

std::string told(const Critique& critique, BoardSize size, bool with_remedy) {
  std::vector<std::string> sentences;
  bool is_remedy_due = with_remedy;
  for (const Finding& found : critique.findings) {
    Words words = words_for(found);
    // A move far away saves stones only by doing them no harm.
    if (found.is_about_a_fight() && found.kind != loses_race &&
        found.color == found.better.front().color &&
        !is_within(kReachOfMove - 1, found.advice(), found.stones) &&
        is_within(1, found.punishment.front().point, found.stones)) {
      words.remedy = kPlainRemedy;
    }
    const bool is_last = &found == &critique.findings.back();
    std::string text = filled(words.harm, found, size);
    std::string_view certainty = certainty_phrase(found);
    if (found.kind == small_move && critique.findings.size() > 1) {
      if (!with_remedy) continue;
      text = filled("{played} is worth {played_size}, and {better}, {place}, {better_size}", found,
                    size);
    } else if (found.is_a_consequence() && !with_remedy) {
      continue;
    } else if (is_remedy_due && (is_last || !found.is_about_the_move())) {
      // What is read or estimated is the harm, if the remedy claims nothing.
      if (words.remedy == kPlainRemedy) text += std::exchange(certainty, "");
      text += (text.empty() ? "" : ". ") + filled(words.remedy, found, size);
      is_remedy_due = false;
    }
    if (!text.empty()) sentences.push_back(fmt::format("{}{}.", text, certainty));
  }
  return join(sentences, " ");
}

std::string_view deed_in(const Finding& found) {
  const bool is_own = found.color == found.better.front().color;
  if (found.better_manner == Manner::ko) return "makes a ko for the life of {group}";
  if (found.better_manner == Manner::seki) return "makes a seki of {group}";
  switch (found.kind) {
    case lets_die:
      return "saves {group}, whose life {opponent} could otherwise take or contest";
    case misses_kill:
      return "kills {group}";
    case loses_race:
      return "wins the capturing race between {stones} and {rivals}";
    case allows_cut:
      return "connects {pair}, which {opponent} could otherwise cut apart";
    case misses_cut:
      return "cuts {pair} apart";
    default:
      return is_own ? "saves {stones} from capture" : "catches {stones}{better_manner}";
  }
}

}  // namespace

std::string reason_for(const Critique& critique, BoardSize size) {
  return told(critique, size, true);
}

std::string harm_of(const Critique& critique, BoardSize size) {
  return told(critique, size, false);
}

std::string achievement_in(const Finding& finding) {
  // No deed names a place.
  return filled(deed_in(finding), finding, BoardSize::square(kMaxSide)) +
         std::string{certainty_phrase(finding)};
}

std::string place_name(BoardSize size, Point point) {
  const auto third = [](int at, int side) { return (6 * at + 3) / (2 * side); };
  const std::string_view across =
      std::array{"left", "", "right"}[third(point.column(), size.columns)];
  const std::string_view up = std::array{"lower", "", "upper"}[third(point.row(), size.rows)];
  if (across.empty() && up.empty()) return "in the centre";
  if (across.empty() || up.empty()) return fmt::format("on the {}{} side", up, across);
  return fmt::format("in the {} {} corner", up, across);
}

std::string about_points(Score points) {
  const double nearest = std::round(points.points());
  const auto whole =
      static_cast<int>(points < kBadLoss ? std::min(nearest, kBadLoss.points() - 1) : nearest);
  return whole < 1 ? "next to nothing" : "about " + counted(whole, "point");
}

std::string counted(std::ptrdiff_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun,
                     count == 1 ? "" : "s");
}

}  // namespace ponnuki
