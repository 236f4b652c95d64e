#pragma once

#include <functional>
#include <string>
#include <string_view>

// Edits a comment as SGF holds it, escapes and all, and leaves the rest of it byte for byte.
namespace ponnuki {

// As new paragraphs at the end, but before what KaTrain has written, since it hides all after that.
void add_lines(std::string& comment, std::string_view lines);

// With the gaps that add_lines() has made. A line is offered as its text: without the blanks around
// it, or the escapes and soft breaks that an editor may have added. Returns whether any went.
bool remove_lines(std::string& comment, const std::function<bool(std::string_view)>& is_to_go);

}  // namespace ponnuki
