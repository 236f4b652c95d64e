#include "report/report.hpp"

#include "base/text.hpp"
#include "records/game_facts.hpp"

namespace ponnuki {

std::string TextReader::operator()(std::string_view value, const sgf::Tree& tree) const {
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

std::string TextReader::fact(const sgf::Tree& tree, std::string_view name) const {
  const sgf::Property* property = sgf::find_fact(tree, name);
  return property == nullptr ? "" : std::string{trim((*this)(property->values.front(), tree))};
}

std::string TextReader::player(const sgf::Tree& tree, Color color) const {
  return fact(tree, color == Color::black ? "PB" : "PW");
}

}  // namespace ponnuki
