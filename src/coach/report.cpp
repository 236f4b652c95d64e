#include "coach/report.hpp"

#include "base/text.hpp"
#include "records/game_facts.hpp"

namespace ponnuki {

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
