#include "network/output_cache.hpp"

namespace ponnuki {

OutputCache::Outputs OutputCache::find_or_run(const NetworkInputs& inputs, int symmetry,
                                              Inference& inference) {
  const std::uint64_t key = scramble(inputs.digest + symmetry);
  Slot& slot = slots_[key % kSlots];
  {
    const std::lock_guard lock{mutex_};
    if (slot.outputs && slot.key == key) return slot.outputs;
  }
  auto outputs = std::make_shared<const NetworkOutputs>(inference.run(inputs, symmetry));
  const std::lock_guard lock{mutex_};
  slot = {key, outputs};
  return outputs;
}

}  // namespace ponnuki
