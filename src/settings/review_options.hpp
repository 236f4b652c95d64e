#pragma once

#include "settings/option.hpp"

namespace ponnuki {

std::vector<Option> review_options();

}  // namespace ponnuki
