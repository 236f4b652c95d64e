#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ponnuki::sgf {

struct ValueEnd {
  std::size_t bracket;                   // npos if the text ends first.
  std::vector<std::size_t> strays = {};  // Brackets in it that should have been escaped.
  bool swallows_property = false;        // By a backslash that may have been meant as text.
};

// For the value that begins at `start`. By the standard it ends at the first ']' that is not
// escaped. But people type brackets into comments, and in Shift_JIS and GBK a character's second
// byte may be a ']' or a '\'. So where there is such a doubt, a ']' ends the value if SGF goes on
// after it.
ValueEnd find_value_end(std::string_view text, std::size_t start, bool is_comment);

// For text in any encoding: a value that ends where it should. The second byte of a character is
// not escaped.
std::string to_value(std::string_view text);

// Whether a property's name and its '[' stand here.
bool is_property_at(std::string_view text, std::size_t at);

}  // namespace ponnuki::sgf
