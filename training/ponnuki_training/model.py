"""The student. src/network/inference.cpp computes the same in integers."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from .device import STUDENT_FLOAT, Batch, fuse
from .layers import POOLED_KINDS, Convolution, Linear, PointHead, pool
from .operations import sum_over_links
from .planes import PLANES, only_legal, unpack

SUMMARY_UNITS = 64

# A rank is shared between the two nearest of these, which count from 30 kyu.
RANK_KNOTS = 9
RANKS_OF_KNOT = 5


class Shape(NamedTuple):
    trunk: int = 96
    inner: int = 48
    chain_blocks: int = 5
    group_blocks: int = 5
    human_blocks: int = 4


@dataclass
class Answers:
    policy_logits: Tensor  # The pass comes last.
    ownership_logits: Tensor  # Ownership is their tanh.
    lead: Tensor  # Without komi, which is no input, so that the network serves any.
    volatility: Tensor  # The lead that makes the odds of winning e to 1.
    lead_error: Tensor  # What the network expects of its own lead.


class Block(nn.Module):
    """Two residual steps on a narrower trunk. One sees linked stones, and one the board."""

    def __init__(self, trunk: int, inner: int) -> None:
        super().__init__()
        self.narrow = Convolution(1, trunk, inner, 1.4)
        self.first = Convolution(3, inner, inner, 1.4)
        self.second = Convolution(3, inner, inner, 0.5)
        self.board = Linear(POOLED_KINDS * inner, inner)
        self.third = Convolution(3, inner, inner, 1.4)
        self.fourth = Convolution(3, inner, inner, 0.5)
        self.widen = Convolution(1, inner, trunk, 0)

    def forward(self, trunk: Tensor, links: Tensor, largeness: Tensor) -> Tensor:
        inner = self.narrow(trunk)
        inner = self.second(sum_over_links(self.first(inner), links), inner)
        inner = self.fourth(self.third(inner, shift=self.board(pool(inner, largeness))), inner)
        result: Tensor = self.widen(inner, trunk)
        return result


class Heads(nn.Module):
    def __init__(self, trunk: int, for_points: int, for_board: int) -> None:
        super().__init__()
        self.points = PointHead((trunk, for_points), 0.1)
        self.summary = Linear(POOLED_KINDS * trunk, SUMMARY_UNITS)
        self.figures = Linear(SUMMARY_UNITS, for_board, 0.1)

    def forward(self, trunk: Tensor, largeness: Tensor) -> tuple[Tensor, Tensor]:
        summary = self.summary(pool(trunk, largeness)).relu()
        return self.points(trunk), self.figures(summary)


class Tower(nn.Module):
    """Of its outputs for the points and for the board, the first are the policy."""

    def __init__(self, shape: Shape, links: list[str], for_points: int, for_board: int) -> None:
        super().__init__()
        self.stem = Convolution(3, PLANES, shape.trunk, 2, largest_input=1)
        self.blocks = nn.ModuleList(Block(shape.trunk, shape.inner) for _ in links)
        self.links = links
        self.heads = Heads(shape.trunk, for_points, for_board)
        fuse([*self.blocks, self.heads])

    def forward(self, batch: Batch, base: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """The policy, the other outputs for the points and those for the board."""
        points, figures = self.heads(self.trunk(batch, base), _largeness(batch))
        logits = torch.cat([points[..., 0], figures[:, :1]], 1)
        return only_legal(logits, batch["planes"]), points[..., 1:], figures[:, 1:]

    def trunk(self, batch: Batch, base: Tensor | None = None) -> Tensor:
        trunk: Tensor = self.stem(unpack(batch["planes"], PLANES).to(STUDENT_FLOAT), base)
        largeness = _largeness(batch)
        for block, name in zip(self.blocks, self.links, strict=True):
            trunk = block(trunk, batch[name], largeness)
        return trunk


class HumanHead(nn.Module):
    """A short tower on the finished trunk, for the move of a person of a given rank."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.ranks = Linear(RANK_KNOTS, shape.trunk)
        self.tower = Tower(shape, ["chains"] * shape.human_blocks, 1, 1)

    def forward(self, batch: Batch, trunk: Tensor) -> Tensor:
        knots = torch.arange(RANK_KNOTS, device=trunk.device)
        shares = (1 - (batch["ranks"][:, None] / RANKS_OF_KNOT - knots).abs()).relu()
        logits: Tensor = self.tower(
            batch, trunk + self.ranks(shares).to(trunk.dtype)[:, None, None]
        )[0]
        return logits


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        links = ["chains"] * shape.chain_blocks + ["groups"] * shape.group_blocks
        self.tower = Tower(shape, links, 2, 4)
        self.human = HumanHead(shape)

    def forward(self, batch: Batch) -> Answers:
        policy, points, figures = self.tower(batch)
        ownership = points[..., 0]
        correction, log_volatility, log_error = figures.unbind(1)
        unit = ownership.shape[1] ** 0.5 / 4
        lead = ownership.tanh().sum(1) + correction
        return Answers(policy, ownership, lead, log_volatility.exp() * unit, log_error.exp() * unit)

    def human_policy(self, batch: Batch) -> Tensor:
        """Learning it leaves the trunk as it is."""
        with torch.no_grad():
            trunk = self.tower.trunk(batch)
        logits: Tensor = self.human(batch, trunk)
        return logits


def _largeness(batch: Batch) -> Tensor:
    side = batch["chains"].shape[1] ** 0.5
    return torch.full((1,), max(-1.0, min(1.0, (side - 13) / 6)), device=batch["chains"].device)
