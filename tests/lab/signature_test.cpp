#include "lab/signature.hpp"

#include "support/fixtures.hpp"

namespace ponnuki::lab {
namespace {

// A change that is meant to alter play needs a match; see docs/contributing.md.
TEST_CASE("play is unchanged, to the last visit") {
  CHECK(fmt::format("{:08x}", play_signature(models())) == "488dee93");
}

}  // namespace
}  // namespace ponnuki::lab
