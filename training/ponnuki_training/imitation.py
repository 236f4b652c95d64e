"""The second stage: the human head learns the moves of ranked players."""

import random
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .device import Batch, to_device
from .distillation import rows_for
from .labels import Labels
from .model import Network
from .selfplay import Library, Size
from .stage import BATCHES_OF_ROUND

SHARES = {Size(19, 19): 0.78, Size(9, 9): 0.22}
USES_OF_POSITION = 2  # Under different symmetries, as a rule.
KEPT_ROUNDS = 30
FIRST_DAN = 30


def _with_policy(moves: Batch) -> Batch:
    """As a column for each point, the move turns with the board."""
    batch = to_device(moves)
    played = batch.pop("moves")[:, None]
    return batch | {
        "played": played == torch.arange(batch["chains"].shape[1] + 1, device=played.device)
    }


class Imitation:
    name = "imitation"

    def __init__(
        self, network: Network, library: Library, held_out: Library, held_out_rows: int, points: int
    ) -> None:
        self.network = network
        self.part: nn.Module = network.human
        self.library = library
        self.points = points
        self.shares = {size: share for size, share in SHARES.items() if library.has_ranks(size)}
        if not self.shares:
            raise ValueError("no game on 9x9 or 19x19 has both BR and WR; try --human-steps 0")
        self.labels = {size: Labels(KEPT_ROUNDS) for size in self.shares}
        self.held_out = {
            str(size): _with_policy(held_out.human_moves(size, held_out_rows, 0))
            for size in self.shares
            if held_out.has_ranks(size)
        }
        self.background = ThreadPoolExecutor(1)
        self.next_moves: Future[list[Batch]] | None = None

    def round(self, progress: float) -> Iterator[Batch]:
        moves = (self.next_moves or self._draw_moves()).result()
        self.next_moves = self._draw_moves()
        for labels, addition in zip(self.labels.values(), moves, strict=True):
            labels.add(_with_policy(addition))
        for size in random.choices(
            list(self.shares), list(self.shares.values()), k=BATCHES_OF_ROUND
        ):
            yield self.labels[size].draw(rows_for(self.points, size))

    def _draw_moves(self) -> Future[list[Batch]]:
        points = self.points * BATCHES_OF_ROUND / USES_OF_POSITION
        orders = [
            (size, rows_for(share * points, size), random.getrandbits(64))
            for size, share in self.shares.items()
        ]
        return self.background.submit(lambda: [self.library.human_moves(*one) for one in orders])

    def loss(self, batch: Batch) -> Tensor:
        return functional.cross_entropy(self.network.human_policy(batch), batch["played"].float())

    def held_out_figures(self) -> dict[str, dict[str, float]]:
        rows = {}
        for size, batch in self.held_out.items():
            logits, played = self.network.human_policy(batch), batch["played"].byte().argmax(1)
            agrees = (logits.argmax(1) == played).float()
            figures = {
                "cross-entropy": functional.cross_entropy(logits, played),
                "same move": agrees.mean(),
                "same kyu move": agrees[batch["ranks"] < FIRST_DAN].mean(),
            }
            rows[size] = {name: round(float(figure), 4) for name, figure in figures.items()}
        return rows

    def state(self) -> dict[str, Any]:
        return {}

    def restore(self, state: dict[str, Any]) -> None:
        """Positions from records cost little, so none are kept."""
