import json

import pytest
from conftest import BUILD

from ponnuki_training import stage
from ponnuki_training.__main__ import main


@pytest.fixture
def train(files, monkeypatch):
    monkeypatch.setattr(stage, "WARM_UP_STEPS", 10)

    def run(work, steps, human_steps=0, judge="15", more="", origin="--shape 16 16 1 0 1"):
        games = files / "games.sgf.gz"
        options = (
            f"--games {games} --held-out {games} --teacher {files}/8.bin.gz --build {BUILD} "
            f"--judge {files}/{judge}.bin.gz --work {work} {origin} --batch 400 "
            f"--rate 0.02 --human-rate 0.02 "
            f"--held-out-positions 8 --steps {steps} --human-steps {human_steps}"
        )
        main(f"{options} {more}".split())
        return [json.loads(line) for line in (work / "log.jsonl").read_text().splitlines()]

    return run


def test_a_seed_gives_the_same_weights(train, tmp_path):
    for name in "ab":
        train(tmp_path / name, 40)
    assert (tmp_path / "a/network.bin").read_bytes() == (tmp_path / "b/network.bin").read_bytes()


def test_a_run_goes_on_from_its_checkpoint_and_learns_peoples_moves(train, tmp_path):
    train(tmp_path, 40)
    log = train(tmp_path, 80, human_steps=160)
    assert [line["steps"] for line in log if line["stage"] == "distillation"] == [20, 40, 60, 80]
    assert log[-1]["9x9"]["cross-entropy"] < 2.5  # Of 4.4 at the start.
    assert (tmp_path / "network-answers.txt").read_text().startswith("7 7\n")
    with pytest.raises(ValueError, match="begun with tiny8 and tiny15"):
        train(tmp_path, 120, judge="8")


def test_a_command_that_would_lose_or_ignore_trained_weights_is_refused(train, tmp_path):
    train(tmp_path, 20)
    weights = (tmp_path / "network.bin").read_bytes()
    with pytest.raises(SystemExit):
        train(tmp_path, 0)
    for other in ({"origin": f"--start {tmp_path}/network.bin"}, {"more": "--batch 800"}):
        with pytest.raises(ValueError, match="holds a run with another"):
            train(tmp_path, 40, **other)
    assert (tmp_path / "network.bin").read_bytes() == weights


def test_a_width_that_the_kernels_cannot_take_is_refused(train, tmp_path, capsys):
    with pytest.raises(SystemExit):
        train(tmp_path, 20, origin="--shape 24 16 1 0 1")
    assert "multiples of 16" in capsys.readouterr().err
