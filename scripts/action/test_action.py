"""Runs the steps of action.yml as a runner would, with a stand-in for `gh` that has one release."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
import yaml

import bestplay

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
RELEASE = f"bestplay-v{bestplay.__version__}-x86_64-unknown-linux-gnu"
HEADER = "game,strategy,secrets,repeats,seed,total_guesses,mean,std_error,worst\n"


@pytest.fixture
def run(tmp_path):
    for folder in ("tools", "temp", "work"):
        (tmp_path / folder).mkdir()
    with tarfile.open(tmp_path / f"{RELEASE}.tar.gz", "w:gz") as archive:
        archive.add(Path(sys.executable).with_name("bestplay"), f"{RELEASE}/bestplay")
    gh = tmp_path / "tools/gh"
    gh.write_text(f'#!/bin/sh\n[ "$5" = owner/bestplay ] && cp "{tmp_path}"/$7 .\n')
    gh.chmod(0o755)

    def run(baseline_row, **given):
        (tmp_path / "work/baseline.csv").write_text(HEADER + baseline_row)
        given = {"baseline": "baseline.csv"} | given
        values = {
            f"inputs.{name}": given.get(name, rules.get("default", ""))
            for name, rules in ACTION["inputs"].items()
        }
        values["github.action_repository || github.repository"] = "owner/bestplay"
        added = tmp_path / "path"
        added.write_text("")
        for step in ACTION["runs"]["steps"]:
            assert "${{" not in step["run"]
            folders = [*added.read_text().split(), str(tmp_path / "tools"), os.defpath]
            env = {name: values[re.sub(r"^\${{ | }}$", "", it)] for name, it in step["env"].items()}
            env |= {
                "PATH": os.pathsep.join(folders),
                "GITHUB_ACTIONS": "true",
                "GITHUB_ACTION_PATH": str(ROOT),
                "GITHUB_PATH": str(added),
                "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
                "RUNNER_TEMP": str(tmp_path / "temp"),
                "RUNNER_OS": "Linux",
                "RUNNER_ARCH": "X64",
            }
            command = [shutil.which("bash"), "-c", step["run"]]
            done = subprocess.run(
                command, env=env, cwd=tmp_path / "work", capture_output=True, text=True, check=False
            )
            if done.returncode:
                break
        return done

    return run


def test_a_baseline_that_holds_passes(run, tmp_path):
    done = run("mastermind:3x4,minimax,64,1,1,216,3.375000,,4\n", games="mastermind:3x4\r\n\n")
    assert done.returncode == 0, done.stderr
    assert "minimax" in (tmp_path / "summary.md").read_text()


def test_a_worse_strategy_fails_unless_it_is_tolerated(run):
    row = "mastermind:3x4,minimax,64,1,1,215,3.359375,,4\n"
    done = run(row)
    assert (done.returncode, "WORSE" in done.stdout) == (1, True)
    assert run(row, tolerance="0.1").returncode == 0


def test_a_bot_is_one_line_with_its_spaces(run):
    bots = f"lowest={sys.executable} '{ROOT}/examples/bot.py'"
    row = "bulls:4x10,bot:lowest,5040,1,1,28024,5.560317,,9\n"
    done = run(row, bots=bots, deterministic="lowest")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", [name for name in ACTION["inputs"] if name != "token"])
def test_an_input_stays_text(run, tmp_path, name):
    text = "$(touch made); `touch made`\n--update"
    assert run("mastermind:3x4,minimax,64,1,1,216,3.375000,,4\n", **{name: text}).returncode == 2
    assert not list(tmp_path.rglob("made"))
