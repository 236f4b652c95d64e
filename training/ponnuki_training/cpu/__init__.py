"""The operations of operations.py on one core, where PyTorch's own take far longer."""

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
        path = Path(folder) / "layers.so"
        sources = Path(__file__).parent.glob("*.cpp")
        subprocess.run([os.environ.get("CXX", "c++"), *FLAGS, *sources, "-o", path], check=True)
        return ctypes.CDLL(str(path))


def _call(name: str, boards: Tensor, *others: Tensor | None, weight: Tensor | None = None) -> None:
    """Tensors that it writes to must be contiguous."""
    tensors = [None if tensor is None else tensor.contiguous() for tensor in (boards, *others)]
    addresses = [ctypes.c_void_p(None if t is None else t.data_ptr()) for t in tensors]
    of_weight = () if weight is None else (weight.shape[3], len(weight))
    getattr(_library(), name)((ctypes.c_int * 6)(*boards.shape, *of_weight), *addresses)


@functools.cache
def _kernel_transform() -> Tensor:
    rows = [
        [node**power / math.prod(node - n for n in NODES if n != node) for power in range(3)]
        for node in NODES
    ]
    matrix = torch.tensor([*rows, [0, 0, 1]])
    return torch.kron(matrix, matrix)


def _in_quads(whole: Tensor) -> Tensor:
    return torch.unflatten(whole, 2, (-1, 4)).mT


def _activations(boards: Tensor) -> Tensor:
    activations = torch.empty(boards.shape, dtype=torch.uint8)
    _call("activate", boards, activations)
    return activations


def convolve(boards: Tensor, weight: Tensor) -> Tensor:
    """3x3, and without a gradient."""
    result = torch.empty(*boards.shape[:3], weight.shape[3])
    _call("convolve", boards, _kernel_transform() @ weight.reshape(9, -1), result, weight=weight)
    return result


class _Activation(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor) -> Tensor:
        activations, result = _activations(boards), torch.empty(boards.shape)
        context.save_for_backward(activations)
        _call("activation_values", activations, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        of_boards = torch.empty(gradient.shape)
        _call("activate_backward", *context.saved_tensors, gradient, of_boards)
        return of_boards


class _Layer(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, *inputs: Tensor) -> Tensor:
        boards, weight, scales, biases, base = inputs
        activations, whole = _activations(boards), (weight / scales).round().to(torch.int8)
        context.save_for_backward(activations, whole, scales)
        result = torch.empty(*boards.shape[:3], len(scales))
        arguments = activations, _in_quads(whole), scales, biases, base, result
        _call("apply_layer", *arguments, weight=weight)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        activations, whole, scales = context.saved_tensors
        needs_boards, *_, needs_base = context.needs_input_grad
        turned = _in_quads(whole.flip(0, 1).mT), whole.sum((0, 1, 3), dtype=torch.int32)
        of_boards = torch.empty(activations.shape) if needs_boards else None
        of_weight, of_biases = torch.zeros(whole.shape), torch.empty(len(gradient), len(scales))
        arguments = activations, *turned, scales, gradient, of_boards, of_weight, of_biases
        _call("apply_layer_backward", *arguments, weight=whole)
        return of_boards, of_weight, None, of_biases, gradient if needs_base else None


class _SumOverLinks(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor, links: Tensor) -> Tensor:
        activations, result = _activations(boards), boards.clone()
        context.save_for_backward(activations, links)
        _call("sum_over_links", activations, links, result)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        of_boards = gradient.clone(memory_format=torch.contiguous_format)
        _call("sum_over_links_backward", *context.saved_tensors, gradient, of_boards)
        return of_boards, None


class _Pool(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, boards: Tensor) -> tuple[Tensor, Tensor]:
        activations = _activations(boards)
        means, maxima, ties = (torch.empty(len(boards), boards.shape[3]) for _ in range(3))
        _call("pool", activations, means, maxima, ties)
        context.save_for_backward(activations, maxima, ties)
        return means, maxima

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Tensor:
        activations, maxima, ties = context.saved_tensors
        shares = gradients[0] / activations[0, ..., 0].numel(), gradients[1] / ties
        of_boards = torch.empty(activations.shape)
        _call("pool_backward", activations, maxima, *shares, of_boards)
        return of_boards


activate: Callable[[Tensor], Tensor] = _Activation.apply
layer: Callable[[Tensor, Tensor, Tensor, Tensor, Tensor | None], Tensor] = _Layer.apply
sum_over_links: Callable[[Tensor, Tensor], Tensor] = _SumOverLinks.apply
pool: Callable[[Tensor], tuple[Tensor, Tensor]] = _Pool.apply
