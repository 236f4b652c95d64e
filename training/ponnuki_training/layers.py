"""The student's layers. Boards are [sample, row, column, channel]."""

import math

import torch
from torch import Tensor, nn

from . import operations
from .device import is_first_learner
from .quantise import LARGEST, scales_for

POOLED_KINDS = 3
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
        mean = inputs.detach().flatten(0, -2).float().mean(0)
        self.input_mean.add_((mean - self.input_mean) / MEAN_STEPS)


class Linear(Layer):
    def __init__(self, inputs: int, outputs: int, gain: float = 0.5) -> None:
        super().__init__((inputs, outputs), gain)

    def forward(self, inputs: Tensor) -> Tensor:
        if is_first_learner():
            self.observe(inputs)
        return inputs @ self.weight + self.bias


class PointHead(Layer):
    """A few figures from each point's activations."""

    def forward(self, boards: Tensor) -> Tensor:
        points = operations.activate(boards).flatten(1, 2)
        if is_first_learner():
            self.observe(points[0])
        return points.float() @ self.weight + self.bias


class Convolution(Layer):
    """With the activation before it."""

    file_scales: Tensor

    def __init__(
        self, side: int, inputs: int, outputs: int, gain: float, largest_input: int = LARGEST
    ) -> None:
        super().__init__((side, side, inputs, outputs), gain)
        self.largest_input = largest_input
        self.register_buffer("file_scales", torch.zeros(outputs))

    def forward(
        self, boards: Tensor, base: Tensor | None = None, shift: Tensor | float = 0
    ) -> Tensor:
        """The result is added to the base. The shift adds to each sample's biases."""
        if is_first_learner():
            self.observe(operations.activate(boards[:1].detach()))
        scales = scales_for(self.weight, self.largest_input, self.file_scales)
        biases = (self.bias + shift).expand(len(boards), -1)
        return operations.layer(boards, self.weight, scales, biases, base)


def pool(boards: Tensor, largeness: Tensor) -> Tensor:
    """Each activation's mean, its mean weighted by the size of the board, and its maximum."""
    means, maxima = operations.pool(boards)
    return torch.cat([means, means * largeness, maxima / 4], 1)
