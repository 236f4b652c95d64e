import pytest
import torch

from ponnuki_training import operations
from ponnuki_training.quantise import CEILING

BOARDS = [(3, 19, 19, 48), (20, 1, 7, 32), (2, 9, 13, 64)]


def assert_close(fast, plain, tolerance=1e-3):
    assert (fast - plain).abs().max() < tolerance * plain.std()


def assert_same(name, learned, *others, backward_tolerance=1e-3):
    """The results of the fast operation and the plain one, and their gradients."""

    def answers(operation):
        result = getattr(operations, operation)(learned[0], *others)
        result = torch.cat(result) if isinstance(result, tuple) else result
        gradient = torch.randn(result.shape, generator=torch.Generator().manual_seed(1))
        return result, torch.autograd.grad(result, learned, gradient)

    for one in learned:
        one.requires_grad_()
    (fast, of_fast), (plain, of_plain) = answers(name), answers(f"plain_{name}")
    assert_close(fast, plain)
    for both in zip(of_fast, of_plain, strict=True):
        assert_close(*both, backward_tolerance)


@pytest.fixture(params=BOARDS)
def boards(request):
    torch.manual_seed(1)
    return 4 * torch.randn(request.param)


@pytest.mark.parametrize("outputs", [16, 48, 128])
def test_a_teachers_fast_convolution_agrees_with_the_plain_one(boards, outputs):
    weight = torch.randn(3, 3, boards.shape[3], outputs)
    assert_close(operations.convolve(boards, weight), operations.plain_convolve(boards, weight))


@pytest.mark.parametrize(("side", "outputs"), [(3, 16), (3, 48), (3, 128), (1, 48), (1, 64)])
def test_fast_layers_agree_with_plain_ones_forwards_and_backwards(boards, side, outputs):
    weight = torch.randn(side, side, boards.shape[3], outputs)
    scales = (1 + torch.rand(outputs)) / 20
    biases, base = torch.randn(len(boards), outputs), torch.randn(*boards.shape[:3], outputs)
    arguments = weight, scales, biases
    assert_same("layer", [boards, weight, biases, base], *arguments, base, backward_tolerance=0.2)
    assert_same("layer", [boards, biases], *arguments, None, backward_tolerance=0.2)


def test_gradients_too_small_for_8_bits_are_right_on_average():
    torch.manual_seed(1)
    boards = torch.ones(200, 9, 9, 16, requires_grad=True)
    weight = torch.ones(1, 1, 16, 16, requires_grad=True)
    result = operations.layer(boards, weight, torch.ones(16) / 8, torch.zeros(200, 16), None)
    gradient = torch.ones_like(result)
    gradient[:, 0, 0, 0] = 1000 + torch.rand(200)
    of_boards, of_weight = torch.autograd.grad(result, (boards, weight), gradient)
    assert of_boards[:, 1:].mean().item() == pytest.approx(16, rel=0.02)
    assert of_weight[..., 1:].mean().item() == pytest.approx(200 * 81, rel=0.02)


def test_fast_pooling_agrees_with_plain_pooling_forwards_and_backwards(boards):
    count, rows, columns, _ = boards.shape
    assert_same("activate", [boards])
    assert_same("pool", [boards])
    links = torch.randint(rows * columns, (count, rows * columns), dtype=torch.int16)
    assert_same("sum_over_links", [boards], links)


def test_linked_stones_share_their_first_channels():
    values = torch.tensor([1.0, 2, 4, 5]).view(1, 1, 4, 1).repeat(1, 1, 1, 32)
    links = torch.tensor([[0, 0, 2, 2]], dtype=torch.int16)
    summed = operations.activate(operations.sum_over_links(values, links))
    assert summed[0, 0, :, 0].tolist() == [3, 3, CEILING, CEILING]
    assert summed[0, 0, :, 16].tolist() == [1, 2, 4, 5]
