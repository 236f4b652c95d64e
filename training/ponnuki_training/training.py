"""One run of training, which can be stopped and resumed."""

import time
from collections import defaultdict
from pathlib import Path

import torch

from .loss import figures, total_loss
from .model import Network
from .optimiser import Optimiser
from .samples import Batch, SampleFile, training_batches

POINTS_PER_BATCH = {"cpu": 8800, "cuda": 100_000}
WARM_UP_STEPS = 200
ROUNDED_SHARE = 0.06  # The end of a run rounds as the engine does.
REPORTED_SIZES = ("9x9", "13x13", "19x19")


class Run:
    """The learning rate falls in a straight line, to nothing after `seconds` of training."""

    def __init__(self, network: Network, rate: float, seconds: float) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.points = POINTS_PER_BATCH[self.device.type]
        self.network = network.to(self.device)
        self.rate = rate
        self.seconds = seconds
        self.seconds_done = 0.0
        self.steps = 0
        self.samples_seen = 0
        self.optimiser = Optimiser(network)

    @property
    def progress(self) -> float:
        return self.seconds_done / self.seconds

    def train(self, files: list[SampleFile], seconds: float) -> None:
        """For this long, or to the end of the run."""
        start = time.monotonic() - self.seconds_done
        end = min(self.seconds_done + seconds, self.seconds)
        for batch in training_batches(files, self.points, self.device):
            self.step(batch)
            self.seconds_done = time.monotonic() - start
            if self.seconds_done >= end:
                return

    def step(self, batch: Batch) -> None:
        self.steps += 1
        self.samples_seen += len(batch.lead)
        rate = self.rate * min(1, self.steps / WARM_UP_STEPS) * max(0, 1 - self.progress)
        self.network.zero_grad()
        answers = self.network(batch, rounds=self.progress > 1 - ROUNDED_SHARE)
        total_loss(answers, batch).backward()  # type: ignore[no-untyped-call]
        self.optimiser.step(rate)

    @torch.no_grad()
    def report(self, files: list[SampleFile]) -> str:
        lines = [
            f"{self.seconds_done / 60:.1f} of {self.seconds / 60:g} minutes, "
            f"{self.samples_seen:,} samples seen. Held out, in 8 bits:"
        ]
        for file in files:
            if file.name not in REPORTED_SIZES or file.held_out == 0:
                continue
            means: dict[str, float] = defaultdict(float)
            for batch in file.held_out_batches(self.points, self.device):
                for name, value in figures(self.network(batch, rounds=True), batch).items():
                    means[name] += float(value) * len(batch.lead) / file.held_out
            lines.append(f"  {file.name:6}" + "".join(f"  {n} {v:.3f}" for n, v in means.items()))
        lines.append(f"  {self.network.count_dead_units()} units are never active")
        return "\n".join(lines)

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft")
        state = {
            "shape": (self.network.channels, len(self.network.blocks)),
            "network": self.network.state_dict(),
            "optimiser": self.optimiser.state(),
            "done": (self.seconds_done, self.steps, self.samples_seen),
        }
        torch.save(state, draft)
        draft.replace(path)

    @classmethod
    def resume(cls, path: Path, rate: float, seconds: float) -> "Run":
        state = torch.load(path, map_location="cpu")
        run = cls(Network(*state["shape"]), rate, seconds)
        run.network.load_state_dict(state["network"])
        run.optimiser.restore(state["optimiser"])
        run.seconds_done, run.steps, run.samples_seen = state["done"]
        return run
