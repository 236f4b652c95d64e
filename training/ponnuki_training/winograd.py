"""3x3 convolutions by Winograd's F(5x5, 3x3), which needs a quarter of the multiplications.

PyTorch has none for CPUs, so the work is done in winograd.cpp, on one thread.
"""

import ctypes
import functools
import math
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

NODES = (0, 1, -1, 2, -2, 0.5)
POINTS = 49


@functools.cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "winograd.so"
        flags = "-std=c++20 -O3 -march=native -ffinite-math-only -fno-signed-zeros -shared -fPIC"
        source = Path(__file__).with_suffix(".cpp")
        subprocess.run(
            [os.environ.get("CXX", "c++"), *flags.split(), source, "-o", library], check=True
        )
        return ctypes.CDLL(str(library))


@functools.cache
def _kernel_transform() -> Tensor:
    rows = [
        [node**power / math.prod(node - n for n in NODES if n != node) for power in range(3)]
        for node in NODES
    ]
    matrix = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(matrix, matrix)


def _call(name: str, boards: Tensor, outputs: int, *others: Tensor | None) -> None:
    addresses = [ctypes.c_void_p(None if t is None else t.data_ptr()) for t in (boards, *others)]
    getattr(_library(), name)((ctypes.c_int * 5)(*boards.shape, outputs), *addresses)


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor, kernel: Tensor, bias: Tensor) -> Tensor:
        boards = boards.contiguous()
        context.save_for_backward(boards, kernel)
        result = bias.expand(*boards.shape[:3], -1).clone(memory_format=torch.contiguous_format)
        _call("forward", boards, len(bias), kernel, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor, Tensor]:
        boards, kernel = context.saved_tensors
        of_boards = torch.zeros_like(boards) if context.needs_input_grad[0] else None
        of_kernel = torch.zeros_like(kernel)
        factors = kernel.mT.contiguous(), gradient.contiguous()
        _call("backward", boards, kernel.shape[2], *factors, of_boards, of_kernel)
        return of_boards, of_kernel, gradient.sum((0, 1, 2))


def convolve(boards: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """Boards are [sample, row, column, channel], and the weight is [3, 3, input, output]."""
    if boards.device.type != "cpu":
        channels_first = boards.permute(0, 3, 1, 2), weight.permute(3, 2, 0, 1)
        return torch.conv2d(*channels_first, bias, padding=1).permute(0, 2, 3, 1)
    kernel = (_kernel_transform() @ weight.reshape(9, -1)).view(POINTS, *weight.shape[2:])
    result: Tensor = _Convolution.apply(boards, kernel, bias)  # type: ignore[no-untyped-call]
    return result
