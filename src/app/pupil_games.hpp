#pragma once

#include "app/record_list.hpp"
#include "settings/errand.hpp"

namespace ponnuki {

// Each game of the errand's pupil once, numbered by date. Those that the page or a record has a
// fitting review of get it and come first, so that an interrupt loses none of them. With an empty
// `effort`, a review of any effort fits.
std::vector<ListedGame> games_of_pupil(
    std::vector<ListedFile> files, const Errand& errand, const std::string& effort,
    const std::function<void(const ListedGame&, const std::string& cause)>& skip);

}  // namespace ponnuki
