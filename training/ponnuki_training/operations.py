"""What teachers and student spend their time on. Boards are [sample, row, column, channel].

The student's operations begin with its activation. A CPU has its own form of each, in cpu/.
"""

import torch
from torch import Tensor

from . import cpu
from .device import ON_GPU
from .quantise import CEILING, UNIT, rounded

CHANNEL_GROUP = 16  # Widths are multiples of it.


def plain_activate(boards: Tensor) -> Tensor:
    """Clipped, and rounded as the engine does."""
    return rounded(boards.clamp(0, CEILING), UNIT)


def plain_convolve(boards: Tensor, weight: Tensor) -> Tensor:
    """The weight is [row, column, input, output]."""
    turned = (
        weight.permute(3, 2, 0, 1).to(boards.dtype).contiguous(memory_format=torch.channels_last)
    )
    result = torch.conv2d(boards.permute(0, 3, 1, 2), turned, padding=len(weight) // 2)
    return result.permute(0, 2, 3, 1)


def plain_layer(
    boards: Tensor, weight: Tensor, scales: Tensor, biases: Tensor, base: Tensor | None
) -> Tensor:
    """With the weight rounded to its scales, each sample's own biases, and the base if any."""
    whole = rounded(weight / scales, 1)  # Unlike the weight, 16-bit floats hold it exactly.
    result = plain_convolve(plain_activate(boards), whole) * scales + biases[:, None, None]
    return (result if base is None else base + result).to(boards.dtype)


def plain_pool(boards: Tensor) -> tuple[Tensor, Tensor]:
    """Each channel's mean and its maximum."""
    points = plain_activate(boards).flatten(1, 2)
    return points.float().mean(1), points.amax(1).float()


def plain_sum_over_links(boards: Tensor, links: Tensor) -> Tensor:
    """In the first group of channels each stone gets the sum over those linked to it."""
    count, area = links.shape
    places = (links + area * torch.arange(count, device=links.device)[:, None]).flatten()
    shared = plain_activate(boards[..., :CHANNEL_GROUP]).flatten(0, 2).float()
    sums = torch.zeros_like(shared).index_add(0, places, shared)[places]
    summed = sums.to(boards.dtype).view(*boards.shape[:3], CHANNEL_GROUP)
    return torch.cat([summed, boards[..., CHANNEL_GROUP:]], 3)


def convolve(boards: Tensor, weight: Tensor) -> Tensor:
    """A teacher's, which learns nothing."""
    side, _, inputs, outputs = weight.shape
    if not ON_GPU and side == 3 and inputs % CHANNEL_GROUP == outputs % CHANNEL_GROUP == 0:
        return cpu.convolve(boards, weight)
    return plain_convolve(boards, weight)


activate = plain_activate if ON_GPU else cpu.activate
layer = plain_layer if ON_GPU else cpu.layer
pool = plain_pool if ON_GPU else cpu.pool
sum_over_links = plain_sum_over_links if ON_GPU else cpu.sum_over_links
