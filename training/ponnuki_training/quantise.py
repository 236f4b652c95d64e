"""How weights and activations become 8-bit integers. Training rounds as the engine does."""

import torch
from torch import Tensor

# Activations run from 0 to the ceiling in steps of one unit, which 16-bit floats hold exactly.
LARGEST = 127
UNIT = 1 / 16
CEILING = LARGEST * UNIT

# Most kernels add a tap's products in 16 bits: those of the inputs 0, 1, 4, 5... in one sum, and
# those of 2, 3, 6, 7... in another. Neither may overflow, whatever the activations.
LARGEST_SUM = 32767
ROOM_FOR_ROUNDING = 1.02


def _largest_sums(weight: Tensor) -> Tensor:
    lanes = weight.reshape(-1, weight.shape[2] // 4, 2, 2, weight.shape[3])
    return ((lanes.abs().sum((1, 3)) + lanes.sum((1, 3)).abs()) / 2).amax((0, 1))


def scales_for(weight: Tensor, largest_input: int, known: Tensor) -> Tensor:
    """Each output's. Those of a file serve while they fit, so that no weight is rounded twice."""
    weight = weight.detach()
    by_sums = _largest_sums(weight) * largest_input / LARGEST_SUM
    least = torch.maximum(weight.abs().amax((0, 1, 2)) / LARGEST, by_sums).clamp(min=1e-9)
    is_unchanged = (rounded(weight, known) - weight).abs().amax((0, 1, 2)) < known / 1000
    # Floats are whole multiples of any scale that is fine enough.
    fits = (is_unchanged & (known > least / 2)) | ((known > least) & (known < 1.1 * least))
    return torch.where(fits, known, ROOM_FOR_ROUNDING * least)


def quantise(weight: Tensor, largest_input: int, known: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers for a [row, column, input, output] weight, and each output's scale."""
    scales = scales_for(weight, largest_input, known)
    while True:
        whole = (weight.detach() / scales).round()
        overflows = _largest_sums(whole) * largest_input > LARGEST_SUM
        if not overflows.any():
            return whole, scales
        scales = torch.where(overflows, scales * 1.002, scales)


def rounded(values: Tensor, step: Tensor | float) -> Tensor:
    """Gradients pass through as if nothing were rounded."""
    return values + ((values / step).round() * step - values).detach()
