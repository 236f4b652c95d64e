"""The student's layers. Boards are [sample, row, column, channel]."""

import math

import torch
from torch import Tensor, nn

from .operations import convolve
from .quantise import CEILING, LARGEST, rounded, scales_for

POOLED_KINDS = 3
LINKED_CHANNELS = 16
MEAN_STEPS = 50


class Layer(nn.Module):
    """Its weight's last axes are the input and the output."""

    input_mean: Tensor  # Over the last steps of training.

    def __init__(self, shape: tuple[int, ...], gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(shape) * gain / math.prod(shape[:-1]) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(shape[-1]))
        self.register_buffer("input_mean", torch.zeros(shape[-2]))

    def observe(self, inputs: Tensor) -> None:
        if torch.is_grad_enabled():
            mean = inputs.detach().flatten(0, -2).float().mean(0)
            self.input_mean.add_((mean - self.input_mean) / MEAN_STEPS)


class Linear(Layer):
    def __init__(self, inputs: int, outputs: int, gain: float = 0.5) -> None:
        super().__init__((inputs, outputs), gain)

    def forward(self, inputs: Tensor) -> Tensor:
        self.observe(inputs if inputs.dim() == 2 else inputs[0])
        return (inputs @ self.weight.to(inputs.dtype)).float() + self.bias


class Convolution(Layer):
    file_scales: Tensor

    def __init__(
        self, side: int, inputs: int, outputs: int, gain: float, largest_input: int = LARGEST
    ) -> None:
        super().__init__((side, side, inputs, outputs), gain)
        self.largest_input = largest_input
        self.register_buffer("file_scales", torch.zeros(outputs))

    def forward(self, boards: Tensor) -> Tensor:
        self.observe(boards[0])
        scales = scales_for(self.weight, self.largest_input, self.file_scales)
        return convolve(boards, rounded(self.weight, scales)) + self.bias.to(boards.dtype)


def pool(boards: Tensor, largeness: Tensor) -> Tensor:
    """Each channel's mean, its mean weighted by the size of the board, and its maximum."""
    points = boards.flatten(1, 2)
    means = points.float().mean(1)
    return torch.cat([means, means * largeness, points.amax(1).float() / 4], 1)


def sum_over_links(boards: Tensor, links: Tensor) -> Tensor:
    """In its first channels each stone gets the sum over those linked to it, however far away."""
    shared = boards[..., :LINKED_CHANNELS].flatten(0, 2).float()
    sums = torch.zeros_like(shared).index_add(0, links, shared)[links]
    summed = sums.clamp(max=CEILING).to(boards.dtype).view(*boards.shape[:3], LINKED_CHANNELS)
    return torch.cat([summed, boards[..., LINKED_CHANNELS:]], 3)
