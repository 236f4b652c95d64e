#include "coach/report.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "coach/annotation.hpp"
#include "coach/page.hpp"
#include "records/game_facts.hpp"

namespace ponnuki {

void write_report(const std::string& path, std::span<const ReviewedGame> games,
                  const std::string& encoding, const Log& log) {
  const std::string name = lower_case(path);
  if (name.ends_with(".html") || name.ends_with(".htm")) {
    return write_file(path, page_of(games, encoding, log));
  }
  std::string text;
  for (const ReviewedGame& game : games) {
    sgf::Tree tree = game.tree;
    if (game.review) annotate(tree, *game.review);
    text += sgf::to_text(tree);
  }
  write_file(path, text);
}

std::string text_of(std::string_view value, const sgf::Tree& tree, const std::string& encoding,
                    const Log& log) {
  Utf8 decoded = sgf::decoded(value, tree, encoding);
  if (!decoded.is_whole) {
    const std::string name = encoding.empty() ? sgf::fact(tree, "CA") : encoding;
    log.warning(
        "Some of the record's text is not {}. Name its encoding with --encoding, such as GBK, "
        "Shift_JIS, EUC-KR or Latin1",
        is_known_encoding(name) ? quote(name) : "UTF-8");
  }
  return std::move(decoded.text);
}

}  // namespace ponnuki
