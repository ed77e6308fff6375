import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from blackjack import terminal
from blackjack.cli import main
from tests.support.cases import cases

COMMAND = [sys.executable, "-m", "blackjack", "duel"]


def play(stage, typed):
    result = CliRunner().invoke(main, ["duel", "--stage", str(stage)], typed)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("case", cases("duel"), ids=lambda case: f"stage {case['stage']}")
def test_the_run_matches_to_the_byte_through_a_pipe_with_no_suit_signs_of_its_own(case):
    output = subprocess.check_output(
        [*COMMAND, "--stage", str(case["stage"])],
        input=case["stdin"].encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert output == case["stdout"].replace("\n", os.linesep).encode()


def test_a_mistyped_answer_asks_again():
    output = play(7, "maybe\nu\nu -1\nu 2147483648\n U  901 \nx\n\nSTAND\r\n")
    assert output.count("Type n for no shuffle") == 4
    assert output.count("Type h to hit") == 2
    assert output.endswith("Player wins\n")


def test_a_bust_ends_the_game_before_the_dealers_turn():
    output = play(7, "u 901\nh\n")
    assert "Dealer's turn" not in output
    assert output.endswith("Player busts, dealer wins\n")


@pytest.mark.parametrize("stage", range(1, 8))
def test_the_end_of_input_leaves_quietly(stage):
    assert "Traceback" not in play(stage, "n\n")


@pytest.mark.parametrize(("stage", "typed"), [(2, "deal-p\n" * 53), (6, "n\n" + "h\n" * 49)])
def test_an_empty_deck_is_explained(stage, typed):
    assert play(stage, typed).count("The deck is empty") == 1


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_leaves_without_a_traceback():
    pipe = subprocess.PIPE
    with subprocess.Popen(
        COMMAND,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.read(5)
        for _ in range(5):  # Python misses one that comes just as it starts to wait for a line
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
        assert (process.poll(), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(("is_terminal", "pauses"), [(True, [1]), (False, [])])
def test_the_dealer_pauses_only_in_a_terminal(monkeypatch, is_terminal, pauses):
    slept = []
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setattr(terminal.time, "sleep", slept.append)
    terminal.pause()
    assert slept == pauses
