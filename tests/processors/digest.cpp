// Prints the fastest kernel that this processor has, and a digest of what the network says with it.

#include <iostream>

#include "network/kernel_check.hpp"

int main() try {
  using namespace ponnuki;
  const Kernel kernel = available_kernels().front();
  std::cout << kernel.name << ' ' << digest_of_outputs(Network{embedded_network()}, kernel) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
