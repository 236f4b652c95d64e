#include "solver/proof_table.hpp"

#include <utility>

namespace ponnuki {
namespace {

constexpr std::size_t kMostBuckets = std::size_t{1} << 18;  // 32 MB.

}  // namespace

const ProofStatus* ProofTable::find(std::uint64_t key, int threats) const {
  const ProofStatus* found = nullptr;
  for (const Entry& entry : buckets_[index(key)].entries) {
    if (entry.key != key || !entry.status.serves(threats)) continue;
    found = &entry.status;
    if (found->numbers.is_solved()) break;
  }
  return found;
}

void ProofTable::store(std::uint64_t key, const ProofStatus& status) {
  if (stored_ > buckets_.size() && buckets_.size() < kMostBuckets) grow();
  auto& entries = buckets_[index(key)].entries;
  Entry* victim = entries.data();
  for (Entry& entry : entries) {
    if (entry.key == key && entry.status.threats == status.threats) {
      entry.status = status;
      return;
    }
    if (entry.status.work < victim->status.work) victim = &entry;
  }
  ++stored_;
  *victim = {key, status};
}

// Most questions are small, so the table starts small.
void ProofTable::grow() {
  const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(4 * buckets_.size()));
  stored_ = 0;
  for (const Bucket& bucket : old) {
    for (const Entry& entry : bucket.entries) {
      if (entry.key != 0) store(entry.key, entry.status);
    }
  }
}

}  // namespace ponnuki
