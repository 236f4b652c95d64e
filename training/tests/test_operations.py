import pytest
import torch

from ponnuki_training import operations
from ponnuki_training.quantise import CEILING

BOARDS = [(3, 19, 19, 48), (20, 1, 7, 32), (2, 9, 13, 64)]


def assert_same(name, *arguments):
    """The results of the fast operation and the plain one, and their gradients."""
    learned = [one for one in arguments if one is not None and one.is_floating_point()]
    for one in learned:
        one.requires_grad_()

    def answers(operation):
        result = getattr(operations, operation)(*arguments)
        result = torch.cat(result) if isinstance(result, tuple) else result
        gradient = torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
        return result, *torch.autograd.grad(result, learned, gradient)

    for fast, plain in zip(answers(name), answers(f"plain_{name}"), strict=True):
        assert (fast - plain).abs().max() < 1e-3 * plain.std()


@pytest.fixture(params=BOARDS)
def boards(request):
    torch.manual_seed(1)
    return 4 * torch.randn(request.param)


@pytest.mark.parametrize(("side", "outputs"), [(3, 16), (3, 48), (3, 128), (1, 48), (1, 64)])
def test_fast_layers_agree_with_plain_ones_forwards_and_backwards(boards, side, outputs):
    weight = torch.randn(side, side, boards.shape[3], outputs)
    plain = operations.plain_convolve(boards, weight)
    assert (operations.convolve(boards, weight) - plain).abs().max() < 1e-3 * plain.std()
    for base in (None, torch.randn_like(plain)):
        assert_same("layer", boards, weight, torch.randn(len(boards), outputs), base)


def test_fast_pooling_agrees_with_plain_pooling_forwards_and_backwards(boards):
    count, rows, columns, _ = boards.shape
    assert_same("pool", boards)
    links = torch.randint(rows * columns, (count, rows * columns), dtype=torch.int16)
    assert_same("sum_over_links", boards, links)


def test_linked_stones_share_their_first_channels():
    values = torch.tensor([1.0, 2, 4, 5]).view(1, 1, 4, 1).repeat(1, 1, 1, 32)
    links = torch.tensor([[0, 0, 2, 2]], dtype=torch.int16)
    summed = operations.activate(operations.sum_over_links(values, links))
    assert summed[0, 0, :, 0].tolist() == [3, 3, CEILING, CEILING]
    assert summed[0, 0, :, 16].tolist() == [1, 2, 4, 5]
