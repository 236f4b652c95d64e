#include "network/kernel.hpp"

namespace ponnuki {

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vnni")) kernels.push_back({"avx512-vnni", convolve_with_vnni});
  if (__builtin_cpu_supports("avx2")) kernels.push_back({"avx2", convolve_with_avx2});
#elif defined(__aarch64__)
  kernels.push_back({"neon", convolve_with_neon});
#endif
  kernels.push_back({"portable", convolve_portably});
  return kernels;
}

}  // namespace ponnuki
