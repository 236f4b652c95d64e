"""data/network.bin, as src/network/network.cpp reads it. Training can go on from such a file."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .layers import Convolution, Layer, PointHead
from .model import Block, Network, Shape, Tower
from .quantise import UNIT, quantise

MARK = b"PNN2"
HEADER = struct.Struct("<4s5HxxQ")  # The mark, the shape and the signature of the inputs.
LARGEST_POINT_WEIGHT = 32767


def _tower_layers(tower: Tower) -> Iterator[tuple[Layer, float, float]]:
    yield tower.stem, 1, UNIT
    for block in tower.blocks:
        assert isinstance(block, Block)
        for layer in block.children():
            assert isinstance(layer, Layer)
            yield layer, UNIT, UNIT
    yield tower.heads.points, UNIT, 1
    yield tower.heads.summary, UNIT, 1
    yield tower.heads.figures, 1, 1


def _layers(network: Network) -> Iterator[tuple[Layer, float, float]]:
    """Each layer in the file's order, with the engine's units for its inputs and its outputs."""
    yield from _tower_layers(network.tower)
    yield network.human.ranks, 1, UNIT
    yield from _tower_layers(network.human.tower)


def write_weights(network: Network, signature: int, path: Path) -> None:
    data = bytearray(HEADER.pack(MARK, *network.shape, signature))

    def put(values: Tensor, kind: str = "<f4") -> None:
        data.extend(values.detach().cpu().numpy().astype(kind).tobytes())

    for layer, input_unit, output_unit in _layers(network):
        weight = layer.weight * (input_unit / output_unit)
        if isinstance(layer, Convolution):
            whole, scales = quantise(layer.weight, layer.largest_input, layer.file_scales)
            put(whole, "i1")
            put(scales * (input_unit / output_unit))
        elif isinstance(layer, PointHead):
            scales = weight.abs().amax(0) / LARGEST_POINT_WEIGHT
            put((weight / scales).round().T, "<i2")
            put(scales)
        else:
            put(weight)
        put(layer.bias / output_unit)
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)


def read_weights(path: Path) -> Network:
    file = io.BytesIO(path.read_bytes())
    mark, *shape, _ = HEADER.unpack(file.read(HEADER.size).ljust(HEADER.size))
    if mark != MARK:
        raise ValueError(f"{path} is not a file of network weights")

    def take(like: Tensor, kind: str = "<f4") -> Tensor:
        size = like.numel() * np.dtype(kind).itemsize
        data = file.read(size)
        if len(data) < size:
            raise ValueError(f"{path} is cut off")
        return torch.from_numpy(np.frombuffer(data, kind).astype(np.float32)).view(like.shape)

    network = Network(Shape(*shape))
    for layer, input_unit, output_unit in _layers(network):
        if isinstance(layer, Convolution):
            whole, scales = take(layer.weight, "i1"), take(layer.bias)
            layer.file_scales = scales * (output_unit / input_unit)
            weight = whole * scales
        elif isinstance(layer, PointHead):
            weight = take(layer.weight.T, "<i2").T.contiguous() * take(layer.bias)
        else:
            weight = take(layer.weight)
        layer.weight.data = weight * (output_unit / input_unit)
        layer.bias.data = take(layer.bias) * output_unit
    return network
