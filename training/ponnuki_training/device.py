"""Where the work runs. A GPU gets half precision, compiled blocks and recorded steps."""

import copy
import ctypes
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import torch
import torch._dynamo
import torch._inductor.config
import torch.fx.experimental._config as shape_config
from torch import Tensor, nn

# Positions of one size, a row each. Points are in reading order, and answers are the mover's.
Batch = dict[str, Tensor]

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
STUDENT_FLOAT = torch.bfloat16 if ON_GPU else torch.float32
TEACHER_FLOAT = torch.float16 if ON_GPU else torch.float32
BATCHES_OF_STEP = 1 if ON_GPU else 2  # Each on a core of its own.


def _keep_freed_memory() -> None:
    """Or glibc hands each large tensor back to the system, which then has to zero it again."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold, most_arenas = -1, -3, -8
        for setting in ((trim_threshold, 1 << 30), (mmap_threshold, 1 << 30), (most_arenas, 1)):
            ctypes.CDLL(None).mallopt(*setting)


def prepare() -> None:
    if not ON_GPU:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        _keep_freed_memory()
    else:
        torch.set_float32_matmul_precision("high")
        torch.cuda.set_stream(torch.cuda.Stream())  # type: ignore[no-untyped-call]


def _compiled(forward: Callable[..., Any]) -> Callable[..., Any]:
    """Learning is compiled for each size, as its sums over the points need known bounds."""
    for_size, for_all = (torch.compile(forward, dynamic=dynamic) for dynamic in (False, True))
    return lambda *inputs: (for_size if torch.is_grad_enabled() else for_all)(*inputs)


def fuse(blocks: Iterable[nn.Module]) -> None:
    """Blocks of a kind share their code, so compiling is quick."""
    if ON_GPU:
        # Or a square board's code would serve no rectangle.
        shape_config.use_duck_shape = False
        torch._dynamo.config.specialize_float = True
        torch._dynamo.config.recompile_limit = 32
        # Or the backward pass may round otherwise, and find no point at a pooled maximum.
        torch._inductor.config.emulate_precision_casts = True
        for block in blocks:
            block.forward = _compiled(block.forward)


def to_device(batch: Batch) -> Batch:
    return {name: column.to(DEVICE, non_blocking=True, copy=True) for name, column in batch.items()}


def when_done() -> Callable[[], None]:
    """A function that waits, on any thread, for the work that has been queued so far."""
    if not ON_GPU:
        return lambda: None
    event = torch.cuda.Event(blocking=True)  # type: ignore[no-untyped-call]
    event.record()
    return event.synchronize


def is_first_learner() -> bool:
    """True in one of a step's batches, so that what it records does not depend on timing."""
    is_first = ON_GPU or threading.current_thread() is threading.main_thread()
    return is_first and torch.is_grad_enabled()


class Helper:
    """Works beside the training on a CPU, and in its turn on a GPU."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, initializer=self._begin)

    @staticmethod
    def _begin() -> None:
        """At a low priority it fills the gaps in which one learner waits for the other."""
        prepare()
        if sys.platform == "linux":  # Elsewhere that is not for one thread.
            os.nice(5)

    def run[M: nn.Module, T](self, job: Callable[[M], T], network: M) -> Future[T]:
        """With the network as it is now, so that the result does not depend on timing."""
        if not ON_GPU:
            return self.thread.submit(job, copy.deepcopy(network))
        done: Future[T] = Future()
        done.set_result(job(network))
        return done


class Recorded:
    """A step has a thousand small kernels, which Python starts more slowly than a GPU runs them."""

    REHEARSALS = 2  # Compiling and tuning cannot be recorded.

    def __init__(self, step: Callable[[Sequence[Batch]], None]) -> None:
        self.step = step
        self.calls: Counter[torch.Size] = Counter()
        self.graphs: dict[torch.Size, tuple[torch.cuda.CUDAGraph, Batch]] = {}
        self.memory = torch.cuda.graph_pool_handle() if ON_GPU else None

    def __call__(self, batches: Sequence[Batch]) -> None:
        batch = batches[0]
        shape = batch["planes"].shape
        self.calls[shape] += 1
        if not ON_GPU or self.calls[shape] <= self.REHEARSALS:
            return self.step(batches)
        if shape not in self.graphs:
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph, self.memory, torch.cuda.current_stream(), "thread_local"):
                self.step(batches)
            self.graphs[shape] = graph, batch
        graph, slots = self.graphs[shape]
        for name, slot in slots.items():
            slot.copy_(batch[name])
        graph.replay()
