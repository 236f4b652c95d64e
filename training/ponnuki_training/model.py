"""The network in floating point. src/network/inference.cpp computes the same in integers."""

import math
from dataclasses import dataclass
from types import ModuleType

import torch
from torch import Tensor, nn

from . import cpu, layers
from .quantise import rounded_activations, rounded_weights
from .samples import PLANES, Batch

POOLED_KINDS = 3
SUMMARY_UNITS = 48
MEAN_STEPS = 50


@dataclass
class Answers:
    policy_logits: Tensor
    ownership_logits: Tensor  # Ownership is their tanh.
    lead: Tensor
    volatility: Tensor  # The lead that makes the odds of winning e to 1.
    lead_error: Tensor  # What the network expects of its own lead.


def _layers(boards: Tensor) -> ModuleType:
    return cpu if boards.is_cpu else layers


def _rounded(boards: Tensor, rounds: bool) -> Tensor:
    return rounded_activations(boards) if rounds else boards


def _pool(boards: Tensor) -> Tensor:
    """Each channel's mean, its mean weighted by the size of the board, and its maximum."""
    means, maxima = _layers(boards).pool(boards)
    largeness = max(-1, min(1, (math.sqrt(boards.shape[1] * boards.shape[2]) - 13) / 6))
    return torch.cat([means, means * largeness, maxima / 4], 1)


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
            self.input_mean.lerp_(inputs.detach().flatten(0, -2).mean(0), 1 / MEAN_STEPS)

    def mean_response(self) -> Tensor:
        return (self.input_mean @ self.weight).view(-1, len(self.bias)).sum(0)


class Linear(Layer):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__((inputs, outputs), 0.6)

    def forward(self, inputs: Tensor) -> Tensor:
        self.observe(inputs)
        return inputs @ self.weight + self.bias


class Convolution(Layer):
    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__((3, 3, inputs, outputs), gain)

    def forward(
        self, boards: Tensor, rounds: bool, shift: Tensor | float = 0, trunk: Tensor | None = None
    ) -> Tensor:
        """Each sample's `shift` is added to the bias."""
        self.observe(layers.activate(boards[:1].detach()))
        weight = rounded_weights(self.weight) if rounds else self.weight
        biases = self.bias.expand(len(boards), -1) + shift
        result: Tensor = _layers(boards).convolve(boards, weight, biases, trunk)
        return result


class Block(nn.Module):
    """Two convolutions beside the trunk. Between them it sees whole chains or the board."""

    def __init__(self, channels: int, sees_board: bool) -> None:
        super().__init__()
        self.first = Convolution(channels, channels, 1.4)
        self.second = Convolution(channels, channels, 0)
        self.board = Linear(POOLED_KINDS * channels, channels) if sees_board else None

    def forward(self, trunk: Tensor, chains: Tensor, rounds: bool) -> Tensor:
        inputs = _rounded(trunk, rounds)
        shift = 0 if self.board is None else self.board(_pool(inputs))
        middle = _rounded(self.first(inputs, rounds, shift), rounds)
        if self.board is None:
            middle = _layers(middle).sum_over_chains(middle, chains)
        result: Tensor = self.second(middle, rounds, trunk=trunk)
        return result


class Network(nn.Module):
    def __init__(self, channels: int, blocks: int) -> None:
        super().__init__()
        self.channels = channels
        self.stem = Convolution(PLANES, channels, 2)
        self.blocks = nn.ModuleList()
        self.grow(blocks)
        self.points = Linear(channels, 2)  # Policy and ownership.
        self.summary = Linear(POOLED_KINDS * channels, SUMMARY_UNITS)
        self.figures = Linear(SUMMARY_UNITS, 4)

    def grow(self, blocks: int) -> None:
        """New blocks start by adding nothing to the trunk, so the answers stay the same."""
        for number in range(len(self.blocks), blocks):
            self.blocks.append(Block(self.channels, sees_board=number % 2 == 1))

    def count_dead_units(self) -> int:
        readers = [layer for layer in self.blocks.modules() if isinstance(layer, Convolution)]
        return sum(int((layer.input_mean < 1e-6).sum()) for layer in [*readers, self.figures])

    def forward(self, batch: Batch, rounds: bool) -> Answers:
        """With `rounds`, weights and activations are rounded as the engine's are."""
        trunk = self.stem(batch.planes, rounds)
        for block in self.blocks:
            trunk = block(trunk, batch.chains, rounds)
        final = _rounded(trunk, rounds)
        policy, ownership = self.points(layers.activate(final).flatten(1, 2)).unbind(2)
        figures = self.figures(self.summary(_pool(final)).relu())
        passing, correction, log_volatility, log_error = figures.unbind(1)

        side = math.sqrt(policy.shape[1])
        # Komi is no input, so the network serves any.
        lead = ownership.tanh().sum(1) + correction + batch.head_start
        logits = torch.cat([policy, passing[:, None]], 1)
        return Answers(
            logits, ownership, lead, log_volatility.exp() * side / 4, log_error.exp() * side / 4
        )
