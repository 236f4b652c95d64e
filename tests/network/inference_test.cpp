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
  CHECK(bytes.size() <= 4'000'000);
  CHECK_NOTHROW(Network{bytes});
  CHECK_THROWS_WITH(Network{bytes.substr(0, 1000)}, doctest::Contains("cut off"));
  CHECK_THROWS_WITH(Network{bytes + ' '}, doctest::Contains("too long"));
  CHECK_THROWS_WITH(Network{std::string{bytes}.replace(16, 999, 999, '\x7f')},
                    doctest::Contains("too large"));
  bytes[8] ^= 1;
  CHECK_THROWS_WITH(Network{bytes}, doctest::Contains("train it again"));
}

TEST_CASE("the exported network answers as the trained one did") {
  std::istringstream file{read_file(PONNUKI_SOURCE_DIR "/data/network-answers.txt")};
  const auto next = [&] { return *std::istream_iterator<double>{file}; };
  Inference inference{models().network()};
  int positions = 0;
  for (BoardSize size{}; file >> size.columns >> size.rows; ++positions) {
    NetworkInputs inputs{size, {}, {}, 0};
    for (int i = 0; i < size.area(); ++i) {
      inputs.planes.push_back(Planes{static_cast<std::uint32_t>(next())});
    }
    for (int i = 0; i < size.area(); ++i) {
      inputs.chains.push_back(static_cast<std::uint16_t>(next()));
    }
    const NetworkOutputs outputs = inference.run(inputs, 0);
    const auto mean_error = [&](const std::vector<float>& values) {
      double sum = 0;
      for (const float value : values) sum += std::abs(value - next());
      return sum / static_cast<double>(values.size());
    };
    // A value that is rounded the other way in an early layer changes many roundings after it.
    CHECK(mean_error(outputs.policy_logits) < 0.08);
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

TEST_CASE("every kernel computes the plain sums, at every width and at the largest values") {
  Random random{1};
  const std::array cells{5, 6, 7, 9, 10};
  for (int width = kChannelGroup; width <= kMostChannels; width += kChannelGroup) {
    // Outputs 0 and 1 have the largest sums that a file may hold, one of each sign.
    const int most = 258 / (width / 2);
    Convolution layer{
        width, width, {}, std::vector<float>(width, 0.01F), std::vector<float>(width, 9)};
    for (int i = 0; i < Convolution::kTaps * width * width; ++i) {
      const int output = i / 4 % width;
      layer.weights.push_back(static_cast<std::int8_t>(
          output < 2 ? most - 2 * most * output : random.below(2 * most + 1) - most));
    }
    std::vector<std::uint8_t> inputs(16 * width, kLargestActivation);
    for (int i = 11 * width; i < 16 * width; ++i) {
      inputs[i] = static_cast<std::uint8_t>(random.below(128));
    }

    for (const Kernel& kernel : available_kernels()) {
      std::vector<float> trunk(cells.size() * width, 2);
      std::vector<std::uint8_t> outputs(inputs.size());
      const LayerTask task{layer,         layer.biases.data(), cells,         4,
                           inputs.data(), trunk.data(),        outputs.data()};
      kernel.convolve(task);
      for (int i = 0; i < std::ssize(trunk); ++i) {
        const int first = cells[i / width] * width;
        int sum = 0;
        for (int row = 0; row < Convolution::kTaps * width; ++row) {
          sum += inputs[first + task.tap_offset(row / width) + row % width] *
                 layer.weights[(row / 4 * width + i % width) * 4 + row % 4];
        }
        const float value = static_cast<float>(sum) * 0.01F + 9 + 2;
        REQUIRE(trunk[i] == value);
        REQUIRE(outputs[first + i % width] ==
                static_cast<int>(std::clamp(value + 0.5F, 0.0F, 127.0F)));
      }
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
