#include "base/embed.hpp"
#include "network/network.hpp"

PONNUKI_EMBED(kNetworkBegin, kNetworkEnd, PONNUKI_EMBEDDED_FILE);

namespace ponnuki {

std::string_view embedded_network() { return {kNetworkBegin, kNetworkEnd}; }

}  // namespace ponnuki
