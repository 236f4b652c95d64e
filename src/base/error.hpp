#pragma once

#include <stdexcept>

namespace ponnuki {

// Input that cannot be used. The message is written for the user, and nothing has been changed.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ponnuki
