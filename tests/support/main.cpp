#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "base/platform.hpp"

int main(int argc, char** argv) {
  ponnuki::platform::prepare_streams();  // Some tests write to programs that have exited.
  return doctest::Context{argc, argv}.run();
}
