"""3x3 convolutions and activations on one core, where PyTorch's own take far longer."""

import ctypes
import functools
import math
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

FLAGS = (
    "-std=c++20",
    "-O3",
    "-march=native",
    "-shared",
    "-fPIC",
    "-ffinite-math-only",
    "-fno-trapping-math",
    "-fno-signed-zeros",
)
NODES = (0, 1, -1, 2, -2, 0.5)  # As in winograd.cpp.


@functools.cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "layers.so"
        sources = Path(__file__).parent.glob("*.cpp")
        subprocess.run([os.environ.get("CXX", "c++"), *FLAGS, *sources, "-o", library], check=True)
        return ctypes.CDLL(str(library))


def _call(name: str, outputs: int, boards: Tensor, *others: Tensor | None) -> None:
    """Tensors that it writes to must be contiguous."""
    tensors = [None if tensor is None else tensor.contiguous() for tensor in (boards, *others)]
    addresses = [ctypes.c_void_p(None if t is None else t.data_ptr()) for t in tensors]
    getattr(_library(), name)((ctypes.c_int * 5)(*boards.shape, outputs), *addresses)


@functools.cache
def _kernel_transform() -> Tensor:
    rows = [
        [node**power / math.prod(node - n for n in NODES if n != node) for power in range(3)]
        for node in NODES
    ]
    matrix = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(matrix, matrix)


def _kernel(weight: Tensor) -> Tensor:
    return _kernel_transform() @ weight.reshape(9, -1)


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor, weight: Tensor) -> Tensor:
        context.save_for_backward(boards, weight)
        outputs = weight.shape[3]
        result = torch.empty(*boards.shape[:3], outputs)
        _call("convolve", outputs, boards, _kernel(weight), result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, Tensor]:
        boards, weight = context.saved_tensors
        transposed = _kernel(weight.mT)
        of_boards = torch.zeros(boards.shape) if context.needs_input_grad[0] else None
        of_kernel = torch.zeros(transposed.shape)
        _call(
            "convolve_backward", weight.shape[3], boards, transposed, gradient, of_boards, of_kernel
        )
        return of_boards, (_kernel_transform().T @ of_kernel).view(weight.shape)


class _Activation(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor) -> Tensor:
        context.save_for_backward(boards)
        result = torch.empty(boards.shape)
        _call("activate", 0, boards, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        of_boards = torch.empty(gradient.shape)
        _call("activate_backward", 0, *context.saved_tensors, gradient, of_boards)
        return of_boards


convolve: Callable[[Tensor, Tensor], Tensor] = _Convolution.apply
activate: Callable[[Tensor], Tensor] = _Activation.apply
