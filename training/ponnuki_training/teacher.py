"""A KataGo network, run by PyTorch so that it labels thousands of positions at a time."""

from pathlib import Path

import torch
from torch import Tensor, nn

from .device import DEVICE, ON_GPU, TEACHER_FLOAT, Batch, fuse
from .planes import only_legal, unpack
from .teacher_file import TeacherFile

PLANES = 24
KOMI, TERRITORY_SCORING, KOMI_PARITY = 5, 9, 18  # Among the figures.
POINTS_OF_UNIT = 20  # For the komi and the lead.
POINTS_IN_CACHE = 12_000  # Of a CPU, which labels a fifth faster in such parts.

# Newer networks have a second, optimistic policy. KataGo mixes in a fifth of it at its root and
# takes it whole below. The student has one policy for both.
OPTIMISM = 0.5


def _pool(boards: Tensor, for_value: bool = False) -> Tensor:
    means = boards.mean((1, 2))
    largeness = ((boards.shape[1] * boards.shape[2]) ** 0.5 - 14) / 10
    third = means * (largeness**2 - 0.1) if for_value else boards.amax((1, 2))
    return torch.cat([means, means * largeness, third], 1)


class _BoardBias(nn.Module):
    def __init__(self, file: TeacherFile) -> None:
        super().__init__()
        self.view = nn.Sequential(file.convolution(), file.activation())
        self.bias = file.linear()

    def forward(self, boards: Tensor) -> tuple[Tensor, Tensor]:
        pooled = _pool(self.view(boards))
        return self.bias(pooled)[:, None, None], pooled


class _Residual(nn.Module):
    def __init__(self, file: TeacherFile, sees_board: bool) -> None:
        super().__init__()
        file.words(1)
        self.activation = file.activation()
        self.first = file.convolution()
        self.board = _BoardBias(file) if sees_board else None
        self.second = nn.Sequential(file.activation(), file.convolution())

    def forward(self, trunk: Tensor) -> Tensor:
        inputs = self.activation(trunk)
        middle = self.first(inputs)
        if self.board is not None:
            middle = middle + self.board(inputs)[0]
        result: Tensor = trunk + self.second(middle)
        return result


class _Bottleneck(nn.Module):
    def __init__(self, file: TeacherFile) -> None:
        super().__init__()
        (count,) = file.numbers(1)
        narrow = file.activation(), file.convolution()
        inner = [_read_block(file) for _ in range(count)]
        self.branch = nn.Sequential(*narrow, *inner, file.activation(), file.convolution())

    def forward(self, trunk: Tensor) -> Tensor:
        result: Tensor = trunk + self.branch(trunk)
        return result


def _read_block(file: TeacherFile) -> nn.Module:
    (kind,) = file.words(1)
    if kind == "nested_bottleneck_block":
        return _Bottleneck(file)
    return _Residual(file, sees_board=kind == "gpool_block")


class _PolicyHead(nn.Module):
    def __init__(self, file: TeacherFile) -> None:
        super().__init__()
        file.words(1)
        self.first = file.convolution()
        self.board = _BoardBias(file)
        self.points = nn.Sequential(file.activation(), file.convolution())
        self.passing = (
            nn.Sequential(file.linear(has_bias=True), file.function(), file.linear())
            if file.version >= 15
            else file.linear()
        )

    def forward(self, boards: Tensor) -> Tensor:
        bias, pooled = self.board(boards)
        points = self.points(self.first(boards) + bias)
        logits = torch.cat([points.flatten(1, 2), self.passing(pooled)[:, None]], 1).float()
        return logits[..., 0].lerp(logits[..., -1], OPTIMISM)


class _ValueHead(nn.Module):
    def __init__(self, file: TeacherFile) -> None:
        super().__init__()
        file.words(1)
        self.first = nn.Sequential(file.convolution(), file.activation())
        self.summary = nn.Sequential(file.linear(has_bias=True), file.function())
        self.outcomes = file.linear(has_bias=True)
        self.scores = file.linear(has_bias=True)
        self.ownership = file.convolution()

    def forward(self, boards: Tensor) -> Batch:
        boards = self.first(boards)
        summary = self.summary(_pool(boards, for_value=True))
        return {
            "win_rate": self.outcomes(summary)[:, :2].float().softmax(1)[:, 0],
            "margin": self.scores(summary)[:, 2].float() * POINTS_OF_UNIT,
            "ownership": self.ownership(boards).flatten(1).float().tanh(),
        }


def _with_komi(figures: Tensor, komi: Tensor, area: int) -> Tensor:
    """Under area scoring it is also told how far the komi lies from one that allows a draw."""
    beyond_draw = (komi - area) % 2
    parity = ((beyond_draw + 1.5) % 2 - 1).abs() - 0.5
    figures = figures.clone()
    figures[:, KOMI] = komi / POINTS_OF_UNIT
    figures[:, KOMI_PARITY] = parity * (1 - figures[:, TERRITORY_SCORING])
    return figures


class Teacher(nn.Module):
    def __init__(self, path: Path) -> None:
        super().__init__()
        file = TeacherFile(path)
        self.name = file.name
        file.words(2 + 7 * (file.version >= 13) + 8 * (file.version >= 15))
        count, *_ = file.numbers(6)
        file.words(6 * (file.version >= 15))
        self.stem = file.convolution()
        self.figures = file.linear()
        self.blocks = nn.Sequential(*(_read_block(file) for _ in range(count)))
        self.final = file.activation()
        self.policy = _PolicyHead(file)
        self.value = _ValueHead(file)
        self.requires_grad_(False).to(DEVICE, TEACHER_FLOAT)
        fuse(self.blocks)

    @torch.no_grad()
    def forward(self, positions: Batch, komi: Tensor) -> Batch:
        """The komi is the mover's whole head start. It is in the margin, and not in the lead."""
        rows = len(komi) if ON_GPU else POINTS_IN_CACHE // positions["planes"][0].numel()
        parts = [
            self._answer({name: column[part] for name, column in positions.items()}, komi[part])
            for part in (slice(first, first + rows) for first in range(0, len(komi), rows))
        ]
        return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}

    def _answer(self, positions: Batch, komi: Tensor) -> Batch:
        planes = unpack(positions["teacher_planes"], PLANES).to(TEACHER_FLOAT)
        area = planes.shape[1] * planes.shape[2]
        figures = _with_komi(positions["teacher_figures"], komi, area).to(TEACHER_FLOAT)
        boards = self.final(self.blocks(self.stem(planes) + self.figures(figures)[:, None, None]))
        answers: Batch = self.value(boards)
        answers["lead"] = answers["margin"] - komi
        answers["policy"] = only_legal(self.policy(boards), positions["planes"]).log_softmax(1)
        return answers
