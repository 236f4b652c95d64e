import pytest
import torch

from ponnuki_training import operations


def assert_same(name, *arguments):
    """The results of the fast operation and the plain one, and their gradients."""

    def answers(operation):
        result = getattr(operations, operation)(*(one.requires_grad_() for one in arguments))
        gradient = torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
        return result, *torch.autograd.grad(result, arguments, gradient)

    for fast, plain in zip(answers(name), answers(f"plain_{name}"), strict=True):
        assert (fast - plain).abs().max() < 1e-3 * plain.std()


@pytest.mark.parametrize("shape", [(3, 19, 19, 48, 48), (20, 1, 7, 32, 16), (2, 9, 13, 64, 128)])
def test_fast_operations_agree_with_plain_ones_forwards_and_backwards(shape):
    torch.manual_seed(1)
    *board, inputs, outputs = shape
    boards = 4 * torch.randn(*board, inputs)
    assert_same("activate", boards)
    assert_same("convolve", boards, torch.randn(3, 3, inputs, outputs))
