#pragma once

#include <bit>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

// Binary files hold plain values as they lie in memory.
namespace ponnuki {

static_assert(std::endian::native == std::endian::little);

// Reading past the end throws an InputError.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_{bytes} {}

  bool is_at_end() const { return rest_.empty(); }

  std::string_view take_bytes(std::size_t count) {
    if (count > rest_.size()) throw InputError{"the file is cut off"};
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <typename T>
  T take() {
    T value;
    std::memcpy(&value, take_bytes(sizeof value).data(), sizeof value);
    return value;
  }

  template <typename T>
  std::vector<T> take_vector(std::size_t count) {
    const std::string_view bytes = take_bytes(count * sizeof(T));
    std::vector<T> values(count);
    bytes.copy(reinterpret_cast<char*>(values.data()), bytes.size());
    return values;
  }

 private:
  std::string_view rest_;
};

}  // namespace ponnuki
