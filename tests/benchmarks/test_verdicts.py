"""The benchmark says so when a target is missed, and when it could not look."""

import shutil
import sys

import pytest

from tests.benchmarks import __main__ as benchmark
from tests.benchmarks.__main__ import main
from tests.benchmarks.figures import at_most, faster


def test_a_figure_past_its_target_is_missed():
    assert at_most(2, "Ours", 0.002, "floor", 0.001).row().endswith("| at most 2 × | met |")
    assert at_most(2, "Ours", 0.0021, "floor", 0.001).row().endswith("| **missed** |")
    assert faster(4, "Ours", 1, "peer", 4).met
    assert faster(4, "Ours", 1, "peer", 3.9).met is False


def test_a_part_that_cannot_run_says_why_and_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda program: None)
    monkeypatch.setattr(sys, "argv", ["bench", "start"])
    assert main() == 1
    assert "**not run**: it needs Linux with Xvfb" in capsys.readouterr().out


def test_the_docs_get_a_runs_main_figures_and_every_miss(monkeypatch, tmp_path):
    monkeypatch.setattr(benchmark, "DOCS", tmp_path / "page.md")
    benchmark.DOCS.write_text("# Page\n\n## Figures\n\nOld.\n\n## Method\n")
    runs = ("Ours", 3), ("… if small", 3), ("… if large", 5)
    benchmark.renew_docs("Here.", [at_most(2, what, ours, "floor", 2) for what, ours in runs])
    assert benchmark.DOCS.read_text("utf-8") == (
        "# Page\n\n## Figures\n\nHere.\n\n| What | Measured | Beside | Result |\n"
        "|---|---|---|---|\n| Ours | 3.00 s | floor: 2.00 s | 1.50 × |\n"
        "| … if large | 5.00 s | floor: 2.00 s | 2.50 × |\n\n## Method\n"
    )


def test_an_unknown_part_is_refused_with_the_list(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["bench", "whist"])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "there is no part 'whist'; the parts are evaluator, meld" in capsys.readouterr().err
