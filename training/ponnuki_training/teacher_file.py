"""The layers in a KataGo network's .bin.gz file: lines of text, and between them raw floats."""

import gzip
import math
import re
from pathlib import Path

import torch
from torch import Tensor, nn

from .operations import convolve

VERSIONS = range(8, 16)
TOKEN = re.compile(rb"\s*(@BIN@|\S+)")


class Convolution(nn.Module):
    """Boards are [sample, row, column, channel]."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        # Laid out as a GPU wants it, or it would be turned at every call.
        self.weight = nn.Parameter(weight.permute(3, 0, 1, 2).contiguous().permute(1, 2, 3, 0))

    def forward(self, boards: Tensor) -> Tensor:
        return convolve(boards, self.weight)


class Activation(nn.Module):
    """After a batch normalisation, which is by now a scale and a bias."""

    def __init__(self, scale: Tensor, bias: Tensor, function: nn.Module) -> None:
        super().__init__()
        self.scale = nn.Parameter(scale)
        self.bias = nn.Parameter(bias)
        self.function = function

    def forward(self, boards: Tensor) -> Tensor:
        result: Tensor = self.function(torch.addcmul(self.bias, boards, self.scale))
        return result


class TeacherFile:
    """Each method reads the next layer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data = gzip.decompress(path.read_bytes())
        self.place = 0
        self.name, version = self.words(2)
        if not version.isdigit() or int(version) not in VERSIONS:
            raise ValueError(f"{path} is not a KataGo network of version 8 to 15")
        self.version = int(version)

    def words(self, count: int) -> list[str]:
        words = []
        for _ in range(count):
            found = TOKEN.match(self.data, self.place)
            if found is None:
                raise ValueError(f"{self.path} is cut off")
            words.append(found[1].decode(errors="replace"))
            self.place = found.end()
        return words

    def numbers(self, count: int) -> list[int]:
        """Those that follow a layer's name."""
        return [int(word) for word in self.words(1 + count)[1:]]

    def floats(self, *shape: int) -> Tensor:
        if self.words(1) != ["@BIN@"]:
            raise ValueError(f"{self.path} is not in KataGo's binary format")
        start, self.place = self.place, self.place + 4 * math.prod(shape)
        raw = bytearray(self.data[start : self.place])
        return torch.frombuffer(raw, dtype=torch.float32).view(shape)

    def convolution(self) -> Convolution:
        """Inputs are added, with weights of 0, up to whole bytes."""
        height, width, inputs, outputs, _, _ = self.numbers(6)
        weight = self.floats(height, width, inputs, outputs)
        return Convolution(nn.functional.pad(weight, (0, 0, 0, -inputs % 8)))

    def linear(self, has_bias: bool = False) -> nn.Linear:
        inputs, outputs = self.numbers(2)
        layer = nn.Linear(inputs, outputs, has_bias)
        layer.weight.data = self.floats(inputs, outputs).T.contiguous()
        if has_bias:
            layer.bias.data = self.floats(*self.numbers(1))
        return layer

    def function(self) -> nn.Module:
        kind = self.words(2 if self.version >= 11 else 1)[-1]
        return nn.Mish() if kind == "ACTIVATION_MISH" else nn.ReLU()

    def activation(self) -> Activation:
        _, count, epsilon, has_scale, has_bias = self.words(5)
        channels = int(count)
        mean, variance = self.floats(channels), self.floats(channels)
        scale = self.floats(channels) if has_scale == "1" else torch.ones(channels)
        bias = self.floats(channels) if has_bias == "1" else torch.zeros(channels)
        scale = scale / (variance + float(epsilon)).sqrt()
        return Activation(scale, bias - mean * scale, self.function())
