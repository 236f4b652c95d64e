"""The network in floating point. src/network/inference.cpp computes the same in integers."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .quantise import CEILING, rounded_activations, rounded_weights
from .samples import PLANES, Batch
from .winograd import convolve

CHAIN_CHANNELS = 16
POOLED_KINDS = 3
SUMMARY_UNITS = 48


@dataclass
class Answers:
    policy_logits: Tensor
    ownership_logits: Tensor  # Ownership is their tanh.
    lead: Tensor
    volatility: Tensor  # The lead that makes the odds of winning e to 1.
    lead_error: Tensor  # What the network expects of its own lead.


class Convolution(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(3, 3, inputs, outputs) * gain / (3 * inputs**0.5))
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, boards: Tensor, rounds: bool) -> Tensor:
        return convolve(boards, rounded_weights(self.weight) if rounds else self.weight, self.bias)


def activate(values: Tensor, rounds: bool) -> Tensor:
    clipped = nn.functional.hardtanh(values, 0, CEILING)
    return rounded_activations(clipped) if rounds else clipped


def pool(activations: Tensor) -> Tensor:
    """Each channel's mean, its mean weighted by the size of the board, and its maximum."""
    points = activations.flatten(1, 2)
    mean = points.mean(1)
    largeness = max(-1, min(1, (math.sqrt(points.shape[1]) - 13) / 6))
    return torch.cat([mean, mean * largeness, points.max(1).values / 4], 1)


def sum_over_chains(activations: Tensor, chains: Tensor) -> Tensor:
    """In its first channels each stone gets the sum over its chain, however far that reaches."""
    shared, own = torch.split(
        activations, [CHAIN_CHANNELS, activations.shape[3] - CHAIN_CHANNELS], 3
    )
    points = shared.reshape(-1, CHAIN_CHANNELS)
    sums = activate(torch.zeros_like(points).index_add(0, chains, points), rounds=False)
    return torch.cat([sums.index_select(0, chains).view(shared.shape), own], 3)


class Block(nn.Module):
    """Two convolutions beside the trunk. Between them it sees whole chains or the board."""

    def __init__(self, channels: int, sees_board: bool) -> None:
        super().__init__()
        self.first = Convolution(channels, channels, 1.4)
        self.second = Convolution(channels, channels, 0)
        self.board = nn.Linear(POOLED_KINDS * channels, channels) if sees_board else None

    def forward(self, trunk: Tensor, chains: Tensor, rounds: bool) -> Tensor:
        inputs = activate(trunk, rounds)
        middle = self.first(inputs, rounds)
        if self.board is None:
            middle = sum_over_chains(activate(middle, rounds), chains)
        else:
            middle = activate(middle + self.board(pool(inputs))[:, None, None], rounds)
        result: Tensor = trunk + self.second(middle, rounds)
        return result


class Network(nn.Module):
    def __init__(self, channels: int, blocks: int) -> None:
        super().__init__()
        self.channels = channels
        self.stem = Convolution(PLANES, channels, 2)
        self.blocks = nn.ModuleList()
        self.grow(blocks)
        self.points = nn.Linear(channels, 2)  # Policy and ownership.
        self.summary = nn.Linear(POOLED_KINDS * channels, SUMMARY_UNITS)
        self.figures = nn.Linear(SUMMARY_UNITS, 4)

    def grow(self, blocks: int) -> None:
        """New blocks start by adding nothing to the trunk, so the answers stay the same."""
        for number in range(len(self.blocks), blocks):
            self.blocks.append(Block(self.channels, sees_board=number % 2 == 1))

    def forward(self, batch: Batch, rounds: bool) -> Answers:
        """With `rounds`, weights and activations are rounded as the engine's are."""
        trunk = self.stem(batch.planes, rounds)
        for block in self.blocks:
            trunk = block(trunk, batch.chains, rounds)
        final = activate(trunk, rounds)
        policy, ownership = self.points(final.flatten(1, 2)).unbind(2)
        figures = self.figures(self.summary(pool(final)).relu())
        passing, correction, log_volatility, log_error = figures.unbind(1)

        side = math.sqrt(policy.shape[1])
        # Komi is no input, so the network serves any.
        lead = ownership.tanh().sum(1) + correction + batch.head_start
        logits = torch.cat([policy, passing[:, None]], 1)
        return Answers(
            logits, ownership, lead, log_volatility.exp() * side / 4, log_error.exp() * side / 4
        )
