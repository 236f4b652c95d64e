#include "network/kernel.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include "base/static_vector.hpp"

namespace ponnuki {
namespace {

constexpr int kLanes = 8;
constexpr int kVectors = kChannelGroup / kLanes;

// Plain arrays, because std::array would drop the attributes of vector types.
using Sums = __m256i[kPointGroup][kVectors];

// On AMD's processors the broadcast of integers takes an arithmetic unit, and that of floats none.
[[gnu::target("avx2"), gnu::always_inline]] inline __m256i broadcast(const std::uint8_t* first) {
  __m256i copies;
  asm("vbroadcastss %1, %0"
      : "=x"(copies)
      : "m"(*reinterpret_cast<const std::uint8_t(*)[4]>(first)));
  return copies;
}

// Without VNNI the products are added in 16 bits, which takes two instructions for 32 of them and
// not three. As intrinsics, GCC makes all ten products first, and runs out of registers.
template <bool HasVnni>
[[gnu::target("avx2"), gnu::always_inline]] inline void accumulate(__m256i& sums,
                                                                   __m256i activations,
                                                                   __m256i weights) {
  if constexpr (HasVnni) {
    asm volatile("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums) : "x"(activations), "x"(weights));
  } else {
    __m256i products;
    asm volatile("vpmaddubsw %3, %2, %1\n\tvpaddw %1, %0, %0"
                 : "+x"(sums), "=x"(products)
                 : "x"(activations), "x"(weights));
  }
}

using Centres = std::array<const std::uint8_t*, kPointGroup>;

// Of the inputs that lie from `first` to `end` behind each centre. It moves the weights on.
template <bool HasVnni>
[[gnu::target("avx2"), gnu::always_inline]] inline void add_products(const Centres& centres,
                                                                     std::ptrdiff_t first,
                                                                     std::ptrdiff_t end,
                                                                     const std::int8_t*& weights,
                                                                     Sums& sums) {
  Sums parts;
#pragma GCC unroll 5
  for (auto& pair : parts) pair[0] = pair[1] = _mm256_setzero_si256();
  do {
#pragma GCC unroll 4
    for (int input = 0; input < kChannelGroup; input += 4, weights += kQuadBytes) {
      const __m256i low = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights));
      const __m256i high = _mm256_load_si256(reinterpret_cast<const __m256i*>(weights) + 1);
#pragma GCC unroll 5
      for (int i = 0; i < kPointGroup; ++i) {
        const __m256i factors = broadcast(centres[i] + first + input);
        accumulate<HasVnni>(parts[i][0], factors, low);
        accumulate<HasVnni>(parts[i][1], factors, high);
      }
    }
    first += kChannelGroup;
    asm("" : "+r"(first));  // Or GCC steps five pointers in its place.
  } while (first < end);
  asm("" : "+m"(sums));  // They stay in memory, and leave the registers to the parts.
#pragma GCC unroll 10
  for (int i = 0; i < kPointGroup * kVectors; ++i) {
    const __m256i part = parts[i / kVectors][i % kVectors];
    __m256i& sum = sums[i / kVectors][i % kVectors];
    sum = _mm256_add_epi32(sum, HasVnni ? part : _mm256_madd_epi16(part, _mm256_set1_epi16(1)));
  }
}

[[gnu::target("avx2"), gnu::always_inline]] inline __m256i activate(const LayerTask& task,
                                                                    int point, int output,
                                                                    __m256i sums) {
  __m256 values = _mm256_add_ps(
      _mm256_mul_ps(_mm256_cvtepi32_ps(sums), _mm256_loadu_ps(&task.layer.scales[output])),
      _mm256_loadu_ps(task.biases + output));
  if (task.trunk != nullptr) {
    float* trunk = task.trunk + point * task.layer.outputs + output;
    values = _mm256_add_ps(values, _mm256_loadu_ps(trunk));
    _mm256_storeu_ps(trunk, values);
  }
  values = _mm256_add_ps(values, _mm256_set1_ps(0.5F));
  return _mm256_cvttps_epi32(_mm256_min_ps(values, _mm256_set1_ps(kLargestActivation)));
}

template <bool HasVnni>
[[gnu::target("avx2")]] void convolve(const LayerTask& shared) {
  const LayerTask task = shared;  // A copy, which no store of bytes can be taken to change.
  const int inputs = task.layer.inputs;
  const int outputs = task.layer.outputs;
  // The taps of a row read neighbouring cells, but only one tap's products fit 16 bits.
  const int run = HasVnni ? task.layer.side : 1;
  StaticVector<std::ptrdiff_t, 10> firsts;
  for (int tap = 0; tap < task.layer.taps(); tap += run) firsts.push_back(task.tap_offset(tap));

  for (int output = 0; output < outputs; output += kChannelGroup) {
    const std::int8_t* first_weights = task.weights_of(output);
    for (int point = 0; point < std::ssize(task.cells); point += kPointGroup) {
      Centres centres;
      for (int i = 0; i < kPointGroup; ++i) {
        centres[i] = task.inputs + task.cells[point + i] * inputs;
      }
      Sums sums;
      for (auto& pair : sums) pair[0] = pair[1] = _mm256_setzero_si256();
      const std::int8_t* weights = first_weights;
      for (const std::ptrdiff_t first : firsts) {
        add_products<HasVnni>(centres, first, first + run * inputs, weights, sums);
      }
#pragma GCC unroll 5
      for (int i = 0; i < kPointGroup; ++i) {
        const __m256i words =
            _mm256_packs_epi32(activate(task, point + i, output, sums[i][0]),
                               activate(task, point + i, output + kLanes, sums[i][1]));
        // Packing cuts off at 0, and leaves the middle quarters swapped.
        const __m128i bytes =
            _mm_packus_epi16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1));
        _mm_storeu_si128(
            reinterpret_cast<__m128i*>(task.outputs + task.cells[point + i] * outputs + output),
            _mm_shuffle_epi32(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
      }
    }
  }
}

}  // namespace

void convolve_with_avx2(const LayerTask& task) { convolve<false>(task); }
void convolve_with_avx_vnni(const LayerTask& task) { convolve<true>(task); }

}  // namespace ponnuki

#endif
