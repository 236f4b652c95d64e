#include "network/kernel.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace ponnuki {

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512vnni")) {
    kernels.push_back({"avx512-vnni", convolve_with_avx512});
  }
  if (__builtin_cpu_supports("avx2")) {
    // Clang 16 cannot ask for this one by name.
    unsigned features = 0;
    unsigned unused = 0;
    __get_cpuid_count(7, 1, &features, &unused, &unused, &unused);
    if ((features & bit_AVXVNNI) != 0) kernels.push_back({"avx-vnni", convolve_with_avx_vnni});
    kernels.push_back({"avx2", convolve_with_avx2});
  }
  if (__builtin_cpu_supports("ssse3")) kernels.push_back({"ssse3", convolve_with_ssse3});
#elif defined(__aarch64__)
  kernels.push_back({"neon", convolve_with_neon});
#endif
  kernels.push_back({"portable", convolve_portably});
  return kernels;
}

}  // namespace ponnuki
