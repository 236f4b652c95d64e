"""data/network.bin, as src/network/network.cpp reads it. Training can go on from such a file."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .model import Block, Convolution, Layer, Network
from .quantise import UNIT, quantise

MARK = b"PNN1"
HEADER = struct.Struct("<4sHHQ")  # The mark, channels, blocks and the signature of the inputs.
LARGEST_POINT_WEIGHT = 32767


def _layers(network: Network) -> Iterator[tuple[Layer, float, float]]:
    """Each layer in the file's order, with the engine's units for its inputs and its outputs."""
    yield network.stem, 1, UNIT
    for block in network.blocks:
        assert isinstance(block, Block)
        yield block.first, UNIT, UNIT
        yield block.second, UNIT, UNIT
        if block.board is not None:
            yield block.board, UNIT, UNIT
    yield network.points, UNIT, 1
    yield network.summary, UNIT, 1
    yield network.figures, 1, 1


def write_weights(network: Network, signature: int, path: Path) -> None:
    data = bytearray(HEADER.pack(MARK, network.channels, len(network.blocks), signature))

    def put(values: Tensor, kind: str = "<f4") -> None:
        data.extend(values.detach().cpu().numpy().astype(kind).tobytes())

    for layer, input_unit, output_unit in _layers(network):
        weight = layer.weight * (input_unit / output_unit)
        if isinstance(layer, Convolution):
            whole, scale = quantise(weight)
            put(whole, "i1")
            put(scale)
        elif layer is network.points:
            scale = weight.abs().amax(0) / LARGEST_POINT_WEIGHT
            put((weight / scale).round().T, "<i2")
            put(scale)
        else:
            put(weight)
        put(layer.bias / output_unit)
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)


def read_weights(path: Path) -> Network:
    file = io.BytesIO(path.read_bytes())
    mark, channels, blocks, _ = HEADER.unpack(file.read(HEADER.size).ljust(HEADER.size))
    if mark != MARK:
        raise ValueError(f"{path} is not a file of network weights")

    def take(like: Tensor, kind: str = "<f4") -> Tensor:
        size = like.numel() * np.dtype(kind).itemsize
        data = file.read(size)
        if len(data) < size:
            raise ValueError(f"{path} is cut off")
        return torch.from_numpy(np.frombuffer(data, kind).astype(np.float32)).view(like.shape)

    network = Network(channels, blocks)
    for layer, input_unit, output_unit in _layers(network):
        if isinstance(layer, Convolution):
            weight = take(layer.weight, "i1") * take(layer.bias)
        elif layer is network.points:
            weight = take(layer.weight.T, "<i2").T.contiguous() * take(layer.bias)
        else:
            weight = take(layer.weight)
        layer.weight.data = weight * (output_unit / input_unit)
        layer.bias.data = take(layer.bias) * output_unit
    return network
