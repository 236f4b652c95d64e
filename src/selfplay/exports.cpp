// The library's functions, as training/ponnuki_training/selfplay.py calls them. Those that can fail
// return the cause, and else null.

#include <future>

#include "selfplay/episode.hpp"
#include "selfplay/human_moves.hpp"

namespace ponnuki::selfplay {

// Arrays with a row for each position. Points are in reading order, and then comes the pass.
struct Columns {
  Planes* planes;
  std::uint16_t* chains;
  std::uint16_t* groups;
  std::int64_t* moves;
  std::uint32_t* teacher_planes;
  float* teacher_figures;
  const bool* settled;
  bool* follows;  // By one move, the position that the row had before.
  float* ranks;

  void put(std::ptrdiff_t row, const NetworkInputs& inputs) const {
    const std::ptrdiff_t first = row * inputs.size.area();
    std::ranges::copy(inputs.planes, planes + first);
    std::ranges::copy(inputs.chains, chains + first);
    std::ranges::copy(inputs.groups, groups + first);
  }

  void put(std::ptrdiff_t row, const TeacherInputs& inputs) const {
    std::ranges::copy(inputs.planes, teacher_planes + row * std::ssize(inputs.planes));
    std::ranges::copy(inputs.figures, teacher_figures + row * kTeacherFigureCount);
  }
};

// Games of one size that advance in step.
struct Pool {
  const Library& library;
  BoardSize size;
  std::vector<std::optional<Episode>> episodes;
};

namespace {

const char* cause_of_failure(const auto& work) {
  thread_local std::string cause;
  try {
    work();
    return nullptr;
  } catch (const std::exception& error) {
    cause = error.what();
    return cause.c_str();
  }
}

// Each row has its own random numbers, so the number of threads changes nothing.
void fill_rows(int rows, std::uint64_t seed, const auto& fill) {
  const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
  std::vector<std::future<void>> shares(threads);
  for (int first = 0; first < threads; ++first) {
    shares[first] = std::async(std::launch::async, [&, first] {
      InputEncoder encoder;
      for (int row = first; row < rows; row += threads) {
        Random random{scramble(seed) + row};
        fill(row, encoder, random);
      }
    });
  }
  for (std::future<void>& share : shares) share.get();
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

std::uint64_t ponnuki_inputs_signature() { return inputs_signature(); }

const char* ponnuki_open_library(const char* const* texts, int count, Library** library) {
  return cause_of_failure(
      [&] { *library = new Library{std::vector<std::string_view>(texts, texts + count)}; });
}

void ponnuki_close_library(Library* library) { delete library; }

int ponnuki_ranked_games(const Library* library, BoardSize size) {
  return library->ranked_games(size);
}

const char* ponnuki_draw_human_moves(const Library* library, BoardSize size, int rows,
                                     std::uint64_t seed, const Columns* columns) {
  return cause_of_failure([&] {
    fill_rows(rows, seed, [&](int row, InputEncoder& encoder, Random& random) {
      const auto [rank, point] = draw_human_move(*library, size, encoder, random);
      columns->put(row, encoder.inputs());
      columns->moves[row] = point.is_pass() ? size.area() : reading_index(size, point);
      columns->ranks[row] = static_cast<float>(rank.steps());
    });
  });
}

Pool* ponnuki_open_pool(const Library* library, BoardSize size, int rows) {
  return new Pool{*library, size, std::vector<std::optional<Episode>>(rows)};
}

void ponnuki_close_pool(Pool* pool) { delete pool; }

// Reads each row's move, and writes the position that follows.
const char* ponnuki_advance_pool(Pool* pool, std::uint64_t seed, const Columns* columns) {
  return cause_of_failure([&] {
    Points points = pool->size.points();
    points.push_back(kPass);
    const auto rows = static_cast<int>(pool->episodes.size());
    fill_rows(rows, seed, [&](int row, InputEncoder& encoder, Random& random) {
      std::optional<Episode>& episode = pool->episodes[row];
      const Point advised = points.at(columns->moves[row]);
      columns->follows[row] =
          episode && episode->advance(advised, columns->settled[row], encoder, random);
      if (!columns->follows[row]) {
        episode.emplace(draw_start(pool->library, pool->size, random), encoder, random);
      }
      columns->put(row, episode->inputs());
      columns->put(row, episode->inputs_of_teacher());
    });
  });
}
}
#pragma GCC visibility pop

}  // namespace ponnuki::selfplay
