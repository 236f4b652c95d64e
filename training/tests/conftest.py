import gzip
import os
from pathlib import Path

import pytest
import torch

from ponnuki_training import selfplay

torch.set_num_threads(1)

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PONNUKI_BUILD_DIR", ROOT / "build"))


def tiny_teacher(version):
    """A KataGo file of 8 channels with one block of each kind. Its lead is always 10."""
    generator = torch.Generator().manual_seed(1)

    def text(*words):
        return "".join(f"{word}\n" for word in words).encode()

    def floats(count, value=None):
        values = torch.randn(count, generator=generator) / 8
        return b"@BIN@" + (values if value is None else values.fill_(value)).numpy().tobytes()

    def convolution(side, inputs=8, outputs=8):
        return text("conv", side, side, inputs, outputs, 1, 1) + floats(side**2 * inputs * outputs)

    def function():
        return text("act", *["ACTIVATION_MISH"] * (version >= 11))

    def activation():
        return text("norm", 8, 1e-20, 0, 1) + floats(8) + floats(8, 1) + floats(8) + function()

    def linear(inputs, outputs, value=None):
        return text("linear", inputs, outputs) + floats(inputs * outputs, value)

    def bias(count, value=None):
        return text("bias", count) + floats(count, value)

    def residual(sees_board):
        start = text("gpool_block" if sees_board else "ordinary_block", "block")
        board = convolution(3) + activation() + linear(24, 8) if sees_board else b""
        return start + activation() + convolution(3) + board + activation() + convolution(3)

    is_new = version >= 15
    policies = 1 + is_new
    parts = [
        text(f"tiny{version}", version, 22, 19, *[20] * 7 * is_new, *[0] * 8 * is_new),
        text("trunk", 2, 8, 8, 8, 8, 8, *[0] * 6 * is_new) + convolution(3, 22) + linear(19, 8),
        residual(True) + text("nested_bottleneck_block", "block", 1) + activation(),
        convolution(1) + residual(False) + activation() + convolution(1) + activation(),
        text("policy") + convolution(1) + convolution(1) + activation() + linear(24, 8),
        activation() + convolution(1, 8, policies),
        linear(24, 8) + bias(8) + function() + linear(8, 2) if is_new else linear(24, 1),
        text("value") + convolution(1) + activation() + linear(24, 8) + bias(8) + function(),
        linear(8, 3) + bias(3) + linear(8, 4, 0) + bias(4, 0.5) + convolution(1, 8, 1),
    ]
    return gzip.compress(b"".join(parts))


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    for version in (8, 15):
        (folder / f"{version}.bin.gz").write_bytes(tiny_teacher(version))
    game = b"(;SZ[9]BR[12k]WR[2d];B[cc];W[gg];B[cg];W[gc];B[ee])\n"
    (folder / "games.sgf.gz").write_bytes(gzip.compress(200 * game))
    return folder


@pytest.fixture(scope="session")
def library(files):
    return selfplay.Library(selfplay.load(BUILD), [files / "games.sgf.gz"])


@pytest.fixture
def positions(library):
    pool = selfplay.Pool(library, selfplay.Size(9, 9), 12)
    pool.advance(seed=1)
    return pool.columns
