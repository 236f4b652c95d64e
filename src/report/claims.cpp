#include "report/claims.hpp"

#include <fmt/core.h>
#include <boost/crc.hpp>

#include <algorithm>

#include "base/text.hpp"
#include "records/game_facts.hpp"
#include "report/comment_lines.hpp"
#include "report/first_wording.hpp"

namespace ponnuki {
namespace {

constexpr std::string_view kSignature = "Ponnuki: ";

std::string checksum(std::string_view text) {
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return fmt::format("{:08x}", crc.checksum());
}

void claim(sgf::Node& node, std::string_view name, std::string_view value) {
  const std::string claims = fmt::format("{} {}={}", node.value(sgf::kReviewProperty), name, value);
  node.set(sgf::kReviewProperty, std::string{trim(claims)});
}

class Claims {
 public:
  explicit Claims(const sgf::Node& node)
      : words_{split(sgf::unescaped(node.value(sgf::kReviewProperty)))} {}

  bool has_by_name(std::string_view name) const { return std::ranges::count(words_, name) > 0; }

  // Each serves once, since a copy of our words is the user's.
  bool use(std::string_view name, std::string_view value) {
    const auto found = std::ranges::find(words_, fmt::format("{}={}", name, value));
    if (found == words_.end()) return false;
    words_.erase(found);
    return true;
  }

 private:
  std::vector<std::string> words_;
};

// Whether the first reviews could have written this value, given that they claim its property.
bool is_first_value(std::string_view name, std::string_view value, std::string_view better) {
  if (name == "TR") return value == better;
  if (name == "BM" || name == "TE") return value == "1";
  return name == "DO" || name == "SBKV" || name == "SBKS";
}

// Returns whether nothing is left of the value.
bool withdraw_from(std::string& value, std::string_view name, Claims& claims,
                   std::string_view better) {
  if (name == "C") {
    const bool is_first_review = claims.has_by_name(name);
    const auto is_ours = [&](std::string_view line) {
      return claims.use(name, checksum(line)) || (is_first_review && is_first_wording(line));
    };
    return remove_lines(value, is_ours) && trim(value).empty();
  }
  return claims.use(name, value) ||
         (claims.has_by_name(name) && is_first_value(name, value, better));
}

}  // namespace

void add_claimed(sgf::Node& node, std::string_view name, const std::string& value) {
  if (node.has(name)) return;
  node.set(name, value);
  claim(node, name, value);
}

void add_claimed_paragraphs(sgf::Node& node, const std::vector<std::string>& paragraphs) {
  const std::string text = join(paragraphs, "\n\n", [](const std::string& paragraph) {
    return std::string{kSignature} + paragraph;
  });
  // A node may have several comments, though the standard has it otherwise.
  const auto last = std::ranges::find(node.properties.rbegin(), node.properties.rend(), "C",
                                      &sgf::Property::name);
  if (last == node.properties.rend()) {
    node.set("C", sgf::escaped(text));
  } else {
    add_lines(last->values.back(), sgf::escaped(text));
  }
  for (const std::string& line : split(text, "\n")) claim(node, "C", checksum(line));
}

void claim_move(sgf::Node& node) { claim(node, "line", checksum(to_text(node))); }

std::string_view claimed_move(const sgf::Node& node) {
  if (!node.value(sgf::kReviewProperty).starts_with("line")) return {};
  return node.value(node.has("B") ? "B" : "W");
}

bool withdraw_claims(sgf::Node& node, std::string_view better) {
  if (!node.has(sgf::kReviewProperty)) return false;
  Claims claims{node};
  node.remove(sgf::kReviewProperty);
  for (sgf::Property& property : node.properties) {
    std::vector<std::string> kept;
    for (std::string& value : property.values) {
      if (!withdraw_from(value, property.name, claims, better)) kept.push_back(std::move(value));
    }
    property.values = std::move(kept);
  }
  std::erase_if(node.properties, [](const sgf::Property& left) { return left.values.empty(); });
  const bool is_bare_move = node.properties.size() == 1 && (node.has("B") || node.has("W"));
  return claims.use("line", checksum(to_text(node))) ||
         (claims.has_by_name("line") && is_bare_move);
}

}  // namespace ponnuki
