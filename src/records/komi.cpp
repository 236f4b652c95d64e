#include "records/komi.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "records/game_facts.hpp"

namespace ponnuki::sgf {
namespace {

// Fox writes hundredths: of a stone, worth two points, under Chinese rules, or else of a point.
// Other programs' records show it only by a komi of hundreds.
double from_hundredths(std::int64_t whole, const Tree& tree) {
  const std::int64_t size = std::abs(whole);
  const bool is_hundredths = whole % 25 == 0 && size > (is_from_fox(tree) ? 0 : 200) && size < 1000;
  if (is_hundredths && whole % 50 == 0) return static_cast<double>(whole) / 100;
  return static_cast<double>(whole) / (is_hundredths && size < 400 ? 50 : 1);
}

// A komi in English, Japanese, Chinese or Korean, from which what is understood is taken out.
class KomiPhrase {
 public:
  explicit KomiPhrase(std::string_view text) : rest_{lower_case(text)} {}

  std::optional<double> points() {
    const double fraction = take_fraction();
    write_in_digits();
    const std::size_t start = std::min(rest_.find_first_of("0123456789"), rest_.size());
    const bool has_number = start < rest_.size();
    const bool has_words_before = has_number && rest_.find_first_not_of("+-.") < start;
    const bool is_reverse = says_reverse(rest_.substr(0, start));
    std::optional<double> number = has_number ? take_number(start) : 0;
    // Chinese counts in stones, each worth two points.
    const bool is_in_stones = !take({"目", "집", "points", "point", "pts", "moku"}) && take({"子"});
    take({"又", "and a", "+", "-"});
    is_plain_ = trim(rest_).empty() && !is_in_stones;
    const bool has_other_number = std::ranges::any_of(rest_, is_digit) || take({"十"});
    if (!number || (has_other_number && (has_words_before || !has_number))) return std::nullopt;
    if (!has_number && (fraction == 0 || !knows_rest())) return std::nullopt;
    return (*number + fraction) * (is_in_stones ? 2 : 1) * (is_reverse ? -1 : 1);
  }

  // After points(): whether it was a number and its unit, and no more.
  bool is_plain() const { return is_plain_; }

 private:
  bool take(std::initializer_list<std::string_view> words) {
    bool has_found = false;
    for (const std::string_view word : words) {
      if (const std::size_t at = rest_.find(word); at != std::string::npos) {
        rest_.replace(at, word.size(), " ");
        has_found = true;
      }
    }
    return has_found;
  }

  double take_fraction() {
    if (take({"3/4", "¾", "四分之三"})) return 0.75;
    if (take({"1/4", "¼", "四分之一"})) return 0.25;
    return take({"1/2", "½", "二分之一", "半", "반", "half"}) ? 0.5 : 0;
  }

  void write_in_digits() {
    constexpr std::string_view kSpellings[]{"０ 零 zero",  "１ 一 one",  "２ 二 two", "３ 三 three",
                                            "４ 四 four",  "５ 五 five", "６ 六 six", "７ 七 seven",
                                            "８ 八 eight", "９ 九 nine"};
    for (int digit = 0; digit < std::ssize(kSpellings); ++digit) {
      for (const std::string& word : split(kSpellings[digit])) replace(word, std::to_string(digit));
    }
    for (const std::string_view point : {",", "．"}) replace(point, ".");
    for (const std::string_view minus : {"−", "－"}) replace(minus, "-");
  }

  // But not within an English word.
  void replace(std::string_view word, std::string_view sign) {
    for (std::size_t at = 0; (at = rest_.find(word, at)) != std::string::npos; ++at) {
      const bool is_inside =
          (at > 0 && is_letter(rest_[at - 1])) || is_letter(rest_[at + word.size()]);
      if (!is_letter(word.front()) || !is_inside) rest_.replace(at, word.size(), sign);
    }
  }

  std::optional<double> take_number(std::size_t start) {
    if (start == 1 && rest_.front() == '.') start = 0;
    std::size_t end = std::min(rest_.find_first_not_of(".0123456789", start), rest_.size());
    if (rest_[end - 1] == '.') --end;
    const std::optional<double> number = to_real(rest_.substr(start, end - start));
    rest_.erase(start, end - start);
    return number;
  }

  // From the words before the number. "White gives" is a reverse komi, and "White gets" is not.
  static bool says_reverse(const std::string& words) {
    constexpr std::string_view kReverse[]{"逆",   "倒",   "역",          "reverse",   "白贴",
                                          "白貼", "白出", "white gives", "black gets"};
    return words.ends_with('-') || std::ranges::any_of(kReverse, [&](std::string_view word) {
             return words.find(word) != std::string::npos;
           });
  }

  // A half alone may be the end of a number that was not understood.
  bool knows_rest() {
    take({"黒", "黑", "흑", "贴", "貼", "コミ", "込", "덤", "공제", "komi", "a "});
    return trim(rest_).empty();
  }

  std::string rest_;
  bool is_plain_ = false;
};

// Nihon Ki-in and others write it in words, and name no encoding. Only one makes sense of the unit.
std::optional<std::string> decoded_by_unit(std::string_view value) {
  constexpr std::pair<const char*, std::string_view> kUnits[]{
      {"CP932", "目"}, {"GBK", "目"}, {"GBK", "子"}, {"CP949", "집"}};
  for (const auto& [encoding, unit] : kUnits) {
    Utf8 phrase = to_utf8(value, encoding);
    if (phrase.is_whole && phrase.text.find(unit) != std::string::npos) {
      return std::move(phrase.text);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Score> read_komi(const Tree& tree, const Log& log) {
  constexpr std::size_t kLongestPhrase = 200;
  // Cyberoro has the komi in KO, which by the standard holds no value.
  const Property* property = find_fact(tree, "KM");
  if (property == nullptr) property = tree[kRoot].find("KO");
  if (property == nullptr || trim(property->values.front()).empty()) return std::nullopt;

  const std::string& value = property->values.front();
  const auto [words, is_decoded] = decoded(value, tree);
  const std::string text{trim(is_decoded ? words : decoded_by_unit(value).value_or(words))};
  std::optional<double> komi = to_real(text);
  bool is_plain = true;
  if (const std::optional<std::int64_t> whole = to_integer(text)) {
    komi = from_hundredths(*whole, tree);
  } else if (!komi && text.size() <= kLongestPhrase && !text.starts_with("\uFFFD")) {
    KomiPhrase phrase{text};
    komi = phrase.points();
    is_plain = phrase.is_plain() && is_decoded;
  }
  if (!komi || std::abs(*komi) > Score::kLimit) {
    log.warning("line {}: the komi, {}, cannot be read, and is ignored", property->line,
                quote(text));
    return std::nullopt;
  }
  if (!is_plain) {
    log.warning("line {}: the komi, '{}', is read as {}", property->line, printable(text), *komi);
  }
  return Score{*komi};
}

// A decimal point keeps a large komi from being read as Fox's hundredths.
std::string komi_value(Score komi) {
  const std::string text = to_string(komi);
  return std::abs(komi.points()) > 200 && text.find('.') == std::string::npos ? text + ".0" : text;
}

}  // namespace ponnuki::sgf
