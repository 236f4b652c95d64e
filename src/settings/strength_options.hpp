#pragma once

#include "settings/option.hpp"

namespace ponnuki {

// Two names for points on one scale, so each replaces the other.
Option level_option();
Option rank_option();

Option profile_option();

}  // namespace ponnuki
