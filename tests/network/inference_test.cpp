#include <cmath>
#include <iterator>
#include <sstream>

#include "base/files.hpp"
#include "evaluation/models.hpp"
#include "network/exponential.hpp"
#include "network/kernel_check.hpp"
#include "network/output_cache.hpp"
#include "support/fixtures.hpp"

namespace ponnuki {
namespace {

NetworkInputs inputs_of(const Game& game) {
  return InputEncoder{}.encode({game, game.to_move()}, game.rules(), false);
}

TEST_CASE("the built-in network fits its budget and these inputs, and a damaged one is refused") {
  std::string bytes{embedded_network()};
  CHECK(bytes.size() <= 8'000'000);
  CHECK_NOTHROW(Network{bytes});
  CHECK_THROWS_WITH(Network{bytes.substr(0, 1000)}, doctest::Contains("cut off"));
  CHECK_THROWS_WITH(Network{bytes + ' '}, doctest::Contains("too long"));
  CHECK_THROWS_WITH(Network{std::string{bytes}.replace(24, 200'000, 200'000, '\x7f')},
                    doctest::Contains("too large"));
  bytes[16] ^= 1;
  CHECK_THROWS_WITH(Network{bytes}, doctest::Contains("train it again"));
}

TEST_CASE("the exported network answers as the trained one did") {
  std::istringstream file{read_file(PONNUKI_SOURCE_DIR "/data/network-answers.txt")};
  const auto next = [&] { return *std::istream_iterator<double>{file}; };
  Inference inference{models().network()};
  int positions = 0;
  for (BoardSize size{}; file >> size.columns >> size.rows; ++positions) {
    NetworkInputs inputs{size, {}, {}, {}, 0};
    for (int i = 0; i < size.area(); ++i) {
      inputs.planes.push_back(Planes{static_cast<std::uint64_t>(next())});
    }
    for (Links* links : {&inputs.chains, &inputs.groups}) {
      for (int i = 0; i < size.area(); ++i) links->push_back(static_cast<std::uint16_t>(next()));
    }
    const NetworkOutputs outputs = inference.run(inputs, 0);
    const auto mean_error = [&](const std::vector<float>& values) {
      constexpr double kIllegal = -1e4;
      double sum = 0;
      for (const float value : values) {
        const double expected = next();
        sum += expected <= kIllegal ? 0 : std::abs(value - expected);
      }
      return sum / static_cast<double>(values.size());
    };
    // A value that is rounded the other way in an early layer changes many roundings after it.
    CHECK(mean_error(outputs.policy_logits) < 0.08);
    CHECK(mean_error(inference.human_policies(inputs, 0,
                                              std::array{Rank::kyu(3), Rank::kyu(12)})[1]) < 0.08);
    CHECK(mean_error(outputs.ownership) < 0.015);
    for (const Score figure : {outputs.board_lead, outputs.volatility, outputs.lead_error}) {
      CHECK(std::abs(figure.points() - next()) < 0.3 + size.area() / 400.0);
    }
  }
  CHECK(positions >= 3);
}

TEST_CASE("every kernel gives the same bits") {
  const std::vector<Kernel> kernels = available_kernels();
  REQUIRE(kernels.back().name == "portable");
  const std::uint64_t expected = digest_of_outputs(models().network(), kernels.back());
  for (const Kernel& kernel : kernels) {
    CHECK(digest_of_outputs(models().network(), kernel) == expected);
  }
}

void check_plain_sums(const Kernel& kernel, int side, int inputs, int outputs) {
  Random random{1};
  // Outputs 0 and 1 have the largest sums that a file may hold, one of each sign.
  const int most = 258 / (inputs / 2);
  Convolution layer{side,
                    inputs,
                    outputs,
                    AlignedVector<std::int8_t>(side * side * inputs * outputs),
                    std::vector<float>(outputs, 0.01F),
                    std::vector<float>(outputs, 9)};
  const auto weight = [&](int row, int output) -> std::int8_t& {
    return layer.weights[layer.place_of(row / inputs, row % inputs, output)];
  };
  for (int i = 0; i < std::ssize(layer.weights); ++i) {
    const int output = i % outputs;
    weight(i / outputs, output) = static_cast<std::int8_t>(
        output < 2 ? most - 2 * most * output : random.below(2 * most + 1) - most);
  }
  std::vector<std::uint8_t> before(16 * inputs, kLargestActivation);
  for (int i = 10 * inputs; i < 16 * inputs; ++i) {
    before[i] = static_cast<std::uint8_t>(random.below(128));
  }

  const std::array cells{5, 6, 7, 9, 10};
  std::vector<float> trunk(cells.size() * outputs, 2);
  std::vector<std::uint8_t> after(16 * outputs);
  const LayerTask task{layer,         layer.biases.data(), cells,       4,
                       before.data(), trunk.data(),        after.data()};
  kernel.convolve(task);
  for (int i = 0; i < std::ssize(trunk); ++i) {
    const int cell = cells[i / outputs];
    int sum = 0;
    for (int row = 0; row < layer.taps() * inputs; ++row) {
      sum += before[cell * inputs + task.tap_offset(row / inputs) + row % inputs] *
             weight(row, i % outputs);
    }
    const float value = static_cast<float>(sum) * 0.01F + 9 + 2;
    REQUIRE(trunk[i] == value);
    REQUIRE(after[cell * outputs + i % outputs] ==
            static_cast<int>(std::clamp(value + 0.5F, 0.0F, 127.0F)));
  }
}

TEST_CASE("every kernel computes the plain sums, at every width and at the largest values") {
  for (const Kernel& kernel : available_kernels()) {
    for (const int outputs : {16, 32, 48, 64, 96, 128}) {
      check_plain_sums(kernel, 3, 48, outputs);
      check_plain_sums(kernel, 1, 128, outputs);
    }
  }
}

TEST_CASE("looking at a board under a symmetry is looking at the turned board") {
  Inference inference{models().network()};
  const Game game = diagram("X..../.O.../XX.O./...../.....");
  const NetworkOutputs mirrored =
      inference.run(inputs_of(diagram("....X/...O./.O.XX/...../.....")), 0);
  const NetworkOutputs transposed =
      inference.run(inputs_of(diagram("X.X../.OX../...../..O../.....")), 0);
  CHECK(inference.run(inputs_of(game), 1).ownership[1] == mirrored.ownership[3]);
  CHECK(inference.run(inputs_of(game), 4).policy_logits[1] == transposed.policy_logits[5]);
}

TEST_CASE("the cache gives what a run would, and runs only once") {
  Inference inference{models().network()};
  OutputCache cache;
  const NetworkInputs inputs = inputs_of(diagram(kWall));
  const OutputCache::Outputs first = cache.find_or_run(inputs, 3, inference);
  CHECK(*first == inference.run(inputs, 3));
  CHECK(cache.find_or_run(inputs, 3, inference) == first);
  CHECK(cache.find_or_run(inputs, 2, inference) != first);
  CHECK(cache.find_or_run(inputs_of(diagram(kWall, "japanese")), 3, inference) != first);
}

TEST_CASE("our exponential is the library's, near enough") {
  for (int step = -400; step <= 400; ++step) {
    const float x = static_cast<float>(step) / 13;
    CHECK(exponential(x) / std::exp(x) == doctest::Approx(1).epsilon(1e-5));
  }
  CHECK(logistic(-1e9F) < 1e-20);
  CHECK(logistic(1e9F) == 1);
}

}  // namespace
}  // namespace ponnuki
