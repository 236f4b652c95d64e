"""What teachers and student spend their time on. Boards are [sample, row, column, channel]."""

import torch
from torch import Tensor

from . import cpu
from .device import ON_GPU
from .quantise import CEILING, UNIT, rounded


def plain_convolve(boards: Tensor, weight: Tensor) -> Tensor:
    turned = (
        weight.permute(3, 2, 0, 1).to(boards.dtype).contiguous(memory_format=torch.channels_last)
    )
    result = torch.conv2d(boards.permute(0, 3, 1, 2), turned, padding=len(weight) // 2)
    return result.permute(0, 2, 3, 1)


def plain_activate(boards: Tensor) -> Tensor:
    return rounded(boards.clamp(0, CEILING), UNIT)


def convolve(boards: Tensor, weight: Tensor) -> Tensor:
    """The weight is [row, column, input, output]."""
    side, _, inputs, outputs = weight.shape
    if not ON_GPU and side == 3 and inputs % 16 == outputs % 16 == 0:
        return cpu.convolve(boards, weight)
    return plain_convolve(boards, weight)


def activate(boards: Tensor) -> Tensor:
    """The student's: clipped, and rounded as the engine does."""
    return plain_activate(boards) if ON_GPU else cpu.activate(boards)
