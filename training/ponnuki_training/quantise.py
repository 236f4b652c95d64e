"""How weights and activations become 8-bit integers."""

import torch
from torch import Tensor

# Activations run from 0 to the ceiling, in steps of one unit.
CEILING = 6.0
LARGEST = 127
UNIT = CEILING / LARGEST

# The AVX2 and NEON kernels add a tap's products in 16 bits: those of the inputs 0, 1, 4, 5... in
# one sum, and those of 2, 3, 6, 7... in another. Neither may overflow, whatever the activations.
LARGEST_SUM = 32767 // LARGEST


def _largest_sums(weight: Tensor) -> Tensor:
    lanes = weight.reshape(9, -1, 2, 2, weight.shape[3])
    return torch.stack([lanes, -lanes]).clamp(min=0).sum((2, 4)).amax((0, 1, 2))


def quantise(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers for a [3, 3, input, output] weight, and each output's scale."""
    weight = weight.detach()
    scale = torch.maximum(
        weight.abs().amax((0, 1, 2)) / LARGEST, _largest_sums(weight) / LARGEST_SUM
    )
    scale = scale.clamp(min=1e-9)
    while True:
        whole = (weight / scale).round()
        overflows = _largest_sums(whole) > LARGEST_SUM
        if not overflows.any():
            return whole, scale
        scale = torch.where(overflows, scale * 1.01, scale)


# Gradients pass through both roundings as if they were not there.


def rounded_weights(weight: Tensor) -> Tensor:
    whole, scale = quantise(weight)
    return weight + (whole * scale - weight).detach()


def rounded_activations(values: Tensor) -> Tensor:
    return values + ((values / UNIT).round() * UNIT - values).detach()
