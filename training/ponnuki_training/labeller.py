"""Self-play in which a teacher labels every position, and a stronger judge the hardest."""

import random
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Generator, Tensor

from .device import DEVICE, Batch, to_device, when_done
from .labels import OWNERSHIP_STEPS, as_labels
from .loss import policy_divergence
from .model import Answers, Network
from .selfplay import Library, Pool, Size
from .teacher import Teacher

JUDGED_SHARE = 0.2

# Where the student's moves differ from the teacher's, it has the most to learn from what follows.
STUDENT_SHARE = 0.35

# A search has to judge bad moves too.
TEMPERATURES = {0.7: 0.45, 1.0: 0.38, 1.6: 0.14, 3.5: 0.03}

SETTLED_OWNERSHIP = 0.85


def close_komi(lead: Tensor, area: int, dice: Generator) -> Tensor:
    """A teacher plays for every point only in a close game, and is lost with a huge komi."""
    spread = 1 + area**0.5 / 5
    largest = 20 + area / 6
    komi: Tensor = spread * torch.empty_like(lead).uniform_(-1, 1, generator=dice) - lead
    return komi.clamp(-largest, largest).floor() + 0.5


def _draw(log_weights: Tensor, count: int, dice: Generator) -> Tensor:
    """Along the last axis, without replacement."""
    noise = torch.empty_like(log_weights).exponential_(generator=dice).clamp(min=1e-20).log()
    drawn: Tensor = torch.topk(log_weights - noise, count).indices
    return drawn


def _disagreement(guess: Answers, labels: Batch) -> Tensor:
    """About 1 on average."""
    kinds = (
        policy_divergence(guess.policy_logits, labels["policy"]),
        (guess.lead - labels["lead"]).abs() / (guess.volatility + 1),
        (guess.ownership_logits.tanh() - labels["ownership"] / OWNERSHIP_STEPS).square().sum(1),
    )
    return torch.stack([kind / kind.mean() for kind in kinds]).mean(0)


class Labeller:
    """Its games advance on other threads while the device trains."""

    def __init__(self, library: Library, size: Size, rows: int, seed: int) -> None:
        self.area = size.area
        self.pool = Pool(library, size, rows)
        self.random = random.Random(seed)
        self.dice = Generator(DEVICE).manual_seed(seed)
        self.temperatures = torch.tensor(list(TEMPERATURES), device=DEVICE)
        self.chances = torch.tensor(list(TEMPERATURES.values()), device=DEVICE).log()
        self.background = ThreadPoolExecutor(1)
        self._advance()

    @torch.no_grad()
    def label(self, student: Network, teacher: Teacher, judge: Teacher | None) -> list[Batch]:
        """The teacher's labels for the next positions, and then the judge's if there is one."""
        self.advanced.result()
        positions = to_device(self.pool.columns)
        guess = student(positions)
        answers = teacher(positions, close_komi(guess.lead, self.area, self.dice))
        self._play(guess, answers)
        labels = as_labels(positions, answers)
        if judge is None:
            return [labels]
        count = max(2, round(JUDGED_SHARE * len(guess.lead)))
        rows = _draw((0.25 + _disagreement(guess, labels)).log(), count, self.dice)
        hardest = {name: column[rows] for name, column in positions.items()}
        verdicts = judge(hardest, close_komi(labels["lead"][rows], self.area, self.dice))
        return [labels, as_labels(hardest, verdicts)]

    def _play(self, guess: Answers, answers: Batch) -> None:
        count = len(guess.lead)
        by_student = torch.rand(count, 1, device=DEVICE, generator=self.dice) < STUDENT_SHARE
        logits = torch.where(by_student, guess.policy_logits, answers["policy"])
        temperatures = self.temperatures[_draw(self.chances.expand(count, -1), 1, self.dice)]
        settled = (answers["ownership"].abs() < SETTLED_OWNERSHIP).sum(1) < 2
        moves = _draw(logits / temperatures, 1, self.dice)[:, 0]
        self.pool.columns["moves"].copy_(moves, non_blocking=True)
        self.pool.columns["settled"].copy_(settled, non_blocking=True)
        self._advance()

    def _advance(self) -> None:
        wait, seed = when_done(), self.random.getrandbits(64)

        def advance() -> None:
            wait()
            self.pool.advance(seed)

        self.advanced = self.background.submit(advance)
