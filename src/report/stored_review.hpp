#pragma once

#include <nlohmann/json_fwd.hpp>

#include "coach/review.hpp"

// A review as data, which goes into its record and its page so that it need not be made again.
namespace ponnuki {

// The same for the same moves under the same conditions.
std::string key_of(const Game& game);

// Has the game's key as "key".
nlohmann::json stored(const Review& review);

// Fills in a blank review. None if the data is of another game or release, or is damaged.
std::optional<Review> restored(Review blank, std::string_view data);

// Whether all its lines can be played, and all that it points to is there.
bool is_sound(const Review& review);

}  // namespace ponnuki
