#include "sgf/sgf_writer.hpp"

#include <fmt/core.h>

#include <utility>

namespace ponnuki::sgf {
namespace {

constexpr int kMovesPerLine = 12;

// As other programs spell them.
constexpr std::pair<std::string_view, std::string_view> kRuleNames[]{
    {"chinese", "Chinese"}, {"japanese", "Japanese"},
    {"korean", "Korean"},   {"aga", "AGA"},
    {"ing", "GOE"},         {"new-zealand", "NZ"},
    {"punigo", "Punigo"},   {"tromp-taylor", "Tromp-Taylor"},
};

std::string property(std::string_view name, std::string_view text) {
  if (text.empty()) return "";
  std::string escaped;
  for (const char c : text) {
    if (c == ']' || c == '\\') escaped += '\\';
    escaped += is_space(c) ? ' ' : c;
  }
  return fmt::format("{}[{}]", name, escaped);
}

std::string point_value(Point point, BoardSize size) {
  if (point.is_pass()) return "[]";
  return {'[', static_cast<char>('a' + point.column()),
          static_cast<char>('a' + size.rows - 1 - point.row()), ']'};
}

std::string rules_value(const Rules& rules) {
  std::string text = to_string(rules);
  for (const auto& [ours, theirs] : kRuleNames) {
    if (ours == rules.name) text.replace(0, ours.size(), theirs);
  }
  return text;
}

std::string root_properties(const Game& game, const GameInfo& info) {
  const BoardSize size = game.size();
  std::string text = "FF[4]GM[1]CA[UTF-8]AP[Ponnuki:" PONNUKI_VERSION "]";
  text += size.is_square() ? fmt::format("SZ[{}]", size.columns)
                           : fmt::format("SZ[{}:{}]", size.columns, size.rows);
  text += property("RU", rules_value(game.rules()));
  // A decimal point keeps a komi of hundreds from being read as Fox's hundredths.
  std::string komi = to_string(game.komi());
  if (std::abs(game.komi().points()) > 200 && komi.find('.') == std::string::npos) komi += ".0";
  text += property("KM", komi);
  if (game.handicap() > 0) text += fmt::format("HA[{}]", game.handicap());
  return text + property("PB", info.players[Color::black]) +
         property("PW", info.players[Color::white]) + property("RE", info.result) +
         property("GC", info.comment);
}

std::string setup_properties(const Step& step, BoardSize size) {
  std::string text;
  for (const auto& [name, cell] :
       {std::pair{"AB", Cell::black}, {"AW", Cell::white}, {"AE", Cell::empty}}) {
    std::string values;
    for (const Placement& placement : step.setup) {
      if (placement.cell == cell) values += point_value(placement.point, size);
    }
    if (!values.empty()) text += name + values;
  }
  return text + fmt::format("PL[{}]", initial(step.to_move));
}

}  // namespace

std::string write_record(const Game& game, const GameInfo& info) {
  std::string text = "(;" + root_properties(game, info);
  const Step& first = game.steps().front();
  if (!first.setup.empty() || first.to_move != Color::black) {
    text += setup_properties(first, game.size());
  }
  int written = 0;
  for (const Step& step : std::span{game.steps()}.subspan(1)) {
    text += written++ % kMovesPerLine == 0 ? "\n;" : ";";
    text += step.move ? initial(step.move->color) + point_value(step.move->point, game.size())
                      : setup_properties(step, game.size());
  }
  return text + ')';
}

}  // namespace ponnuki::sgf
