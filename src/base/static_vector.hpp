#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace ponnuki {

// A vector of trivial values that never allocates. Copying costs its size, not its capacity.
template <typename T, std::size_t Capacity>
class StaticVector {
 public:
  StaticVector() {}  // "= default" would let value-initialisation zero the storage.
  StaticVector(const StaticVector& other) { *this = other; }
  StaticVector& operator=(const StaticVector& other) {
    if (this == &other) return *this;
    size_ = other.size_;
    std::copy_n(other.items_.begin(), size_, items_.begin());
    return *this;
  }

  void push_back(T item) { push_back_if(true, item); }

  // For conditions that the processor cannot predict. Needs a free slot either way.
  void push_back_if(bool wanted, T item) {
    assert(!full());
    items_[size_] = item;
    size_ += wanted ? 1 : 0;
  }

  void insert_unique(T item) {
    if (!contains(item)) push_back(item);
  }

  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  bool contains(T item) const {
    bool found = false;
    for (const T& held : *this) found |= held == item;
    return found;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  int size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace ponnuki
