"""The network's layers in plain PyTorch. Each activates its inputs itself.

Boards are [sample, row, column, channel].
"""

import torch
from torch import Tensor

from .quantise import CEILING

CHAIN_CHANNELS = 16


def activate(values: Tensor) -> Tensor:
    return torch.nn.functional.hardtanh(values, 0, CEILING)


def convolve(boards: Tensor, weight: Tensor, biases: Tensor, trunk: Tensor | None) -> Tensor:
    """The weight is [3, 3, input, output], and each sample has its own biases."""
    channels_first = activate(boards).permute(0, 3, 1, 2), weight.permute(3, 2, 0, 1)
    result = torch.conv2d(*channels_first, padding=1).permute(0, 2, 3, 1) + biases[:, None, None]
    return result if trunk is None else trunk + result


def pool(boards: Tensor) -> tuple[Tensor, Tensor]:
    """Each channel's mean and maximum."""
    points = activate(boards).flatten(1, 2)
    return points.mean(1), points.max(1).values


def sum_over_chains(boards: Tensor, chains: Tensor) -> Tensor:
    """In its first channels each stone gets the sum over its chain, however far that reaches."""
    shared, own = torch.split(boards, [CHAIN_CHANNELS, boards.shape[3] - CHAIN_CHANNELS], 3)
    points = activate(shared).reshape(-1, CHAIN_CHANNELS)
    sums = torch.zeros_like(points).index_add(0, chains, points)
    return torch.cat([sums.index_select(0, chains).view(shared.shape), own], 3)
