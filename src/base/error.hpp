#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace ponnuki {

// Input that cannot be used. The message is written for the user, and nothing has been changed.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Refuses a file for what stands on this line.
[[noreturn]] inline void fail_at(int line, std::string_view cause) {
  throw InputError{"line " + std::to_string(line) + ": " + std::string{cause}};
}

}  // namespace ponnuki
