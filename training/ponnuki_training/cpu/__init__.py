"""The layers of layers.py on one core, where PyTorch's own take three times as long."""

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

from ..layers import CHAIN_CHANNELS

NODES = (0, 1, -1, 2, -2, 0.5)  # As in winograd.cpp.


@functools.cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "layers.so"
        flags = "-std=c++20 -O3 -march=native -ffinite-math-only -fno-signed-zeros -shared -fPIC"
        sources = Path(__file__).parent.glob("*.cpp")
        subprocess.run(
            [os.environ.get("CXX", "c++"), *flags.split(), *sources, "-o", library], check=True
        )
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
    def forward(
        context: Any, boards: Tensor, weight: Tensor, biases: Tensor, trunk: Tensor | None
    ) -> Tensor:
        context.save_for_backward(boards, weight)
        outputs = weight.shape[3]
        result = torch.empty(*boards.shape[:3], outputs)
        _call("convolve", outputs, boards, _kernel(weight), biases, trunk, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        boards, weight = context.saved_tensors
        outputs = weight.shape[3]
        needs_boards, _, _, needs_trunk = context.needs_input_grad
        transposed = _kernel(weight.mT)
        of_boards = torch.zeros(boards.shape) if needs_boards else None
        of_kernel = torch.zeros(transposed.shape)
        of_biases = torch.zeros(len(boards), outputs)
        results = of_boards, of_kernel, of_biases
        _call("convolve_backward", outputs, boards, transposed, gradient, *results)
        of_weight = (_kernel_transform().T @ of_kernel).view(weight.shape)
        return of_boards, of_weight, of_biases, gradient if needs_trunk else None


class _Pooling(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor) -> tuple[Tensor, Tensor]:
        means, maxima = (torch.empty(len(boards), boards.shape[3]) for _ in range(2))
        _call("pool", boards.shape[3], boards, means, maxima)
        context.save_for_backward(boards, maxima)
        return means, maxima

    @staticmethod
    def backward(context: Any, of_means: Tensor, of_maxima: Tensor) -> Tensor:
        boards, maxima = context.saved_tensors
        of_boards = torch.empty(boards.shape)
        _call("pool_backward", boards.shape[3], boards, maxima, of_means, of_maxima, of_boards)
        return of_boards


class _ChainSums(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor, chains: Tensor) -> Tensor:
        context.save_for_backward(boards, chains)
        result = torch.empty(boards.shape)
        _call("sum_over_chains", CHAIN_CHANNELS, boards, chains, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        boards, chains = context.saved_tensors
        of_boards = torch.empty(boards.shape)
        _call("sum_over_chains_backward", CHAIN_CHANNELS, boards, chains, gradient, of_boards)
        return of_boards, None


convolve = _Convolution.apply
pool = _Pooling.apply
sum_over_chains = _ChainSums.apply
