"""Positions from src/selfplay, which computes the inputs with the engine's own code."""

import ctypes
import gzip
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_uint64, c_void_p
from pathlib import Path
from typing import NamedTuple

import torch

from .device import ON_GPU, Batch

TEACHER_FIGURES = 19


class Size(NamedTuple):
    columns: int
    rows: int

    @property
    def area(self) -> int:
        return self.columns * self.rows

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


class _Size(ctypes.Structure):
    _fields_ = (("columns", ctypes.c_int), ("rows", ctypes.c_int))


def _columns(size: Size, rows: int) -> Batch:
    """In the order of `Columns` in src/selfplay/exports.cpp."""
    board = (size.rows, size.columns)
    layout = {
        "planes": (board, torch.int64),
        "chains": ((size.area,), torch.int16),
        "groups": ((size.area,), torch.int16),
        "moves": ((), torch.int64),
        "teacher_planes": (board, torch.int32),
        "teacher_figures": ((TEACHER_FIGURES,), torch.float32),
        "settled": ((), torch.bool),
        "follows": ((), torch.bool),
        "ranks": ((), torch.float32),
    }
    return {
        name: torch.zeros(rows, *shape, dtype=kind, pin_memory=ON_GPU)
        for name, (shape, kind) in layout.items()
    }


def _addresses(columns: Batch) -> ctypes.Array[c_void_p]:
    return (c_void_p * len(columns))(*(column.data_ptr() for column in columns.values()))


def _check(cause: bytes | None) -> None:
    if cause is not None:
        raise ValueError(cause.decode(errors="replace"))


def _read(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def load(build: Path) -> ctypes.CDLL:
    code = ctypes.CDLL(str(build.resolve() / "libponnuki-selfplay.so"))
    code.ponnuki_inputs_signature.restype = c_uint64
    code.ponnuki_open_pool.restype = c_void_p
    for name in ("open_library", "draw_human_moves", "advance_pool"):
        getattr(code, f"ponnuki_{name}").restype = c_char_p
    return code


class Library:
    """The games in some SGF collections, each of which may be gzipped."""

    def __init__(self, code: ctypes.CDLL, paths: Sequence[Path]) -> None:
        self.code = code
        self.handle = c_void_p()
        texts = [_read(path) for path in paths]
        array = (c_char_p * len(texts))(*texts)
        _check(code.ponnuki_open_library(array, len(texts), byref(self.handle)))

    def __del__(self) -> None:
        self.code.ponnuki_close_library(self.handle)

    def has_ranks(self, size: Size) -> bool:
        return bool(self.code.ponnuki_ranked_games(self.handle, _Size(*size)))

    def human_moves(self, size: Size, rows: int, seed: int) -> Batch:
        columns = _columns(size, rows)
        arguments = self.handle, _Size(*size), rows, c_uint64(seed), _addresses(columns)
        _check(self.code.ponnuki_draw_human_moves(*arguments))
        return {name: columns[name] for name in ("planes", "chains", "groups", "moves", "ranks")}


class Pool:
    """Games of one size that advance in step. One that ends is replaced by another."""

    def __init__(self, library: Library, size: Size, rows: int) -> None:
        self.library = library
        self.columns = _columns(size, rows)
        self.handle = c_void_p(library.code.ponnuki_open_pool(library.handle, _Size(*size), rows))

    def __del__(self) -> None:
        self.library.code.ponnuki_close_pool(self.handle)

    def advance(self, seed: int) -> None:
        """Plays the column of moves, and writes the new positions into the others."""
        arguments = self.handle, c_uint64(seed), _addresses(self.columns)
        _check(self.library.code.ponnuki_advance_pool(*arguments))
