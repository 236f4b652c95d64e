#pragma once

#include <string>

#include "gtp/dispatcher.hpp"
#include "judge/reckoning.hpp"
#include "search/analyser.hpp"

// Pictures in GoGui's gfx language.
namespace ponnuki::gtp {

std::string draw_best_moves(const Analysis& analysis);
std::string draw_variation(const Analysis& analysis);
std::string draw_priors(const Analysis& analysis);
std::string draw_status(const Board& board, const Reckoning& reckoning,
                        std::span<const UnsettledGroup> unsettled);

// Sends ownership and the main variation a few times a second.
Observer live_graphics(BoardSize size, const Output& output);

}  // namespace ponnuki::gtp
