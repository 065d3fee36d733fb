import shutil
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.packaging.any_executable")

from tests.handheld.real_window import need, virtual_display  # noqa: E402
from tests.packaging.program import ROOT, output_of  # noqa: E402


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of its own with the files as they stand, whether committed or not."""
    need("git")
    copy = tmp_path_factory.mktemp("checkout")
    listing = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in map(Path, listing.split("\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        output_of("git", *words, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    with virtual_display(tmp_path_factory.mktemp("display")) as display:
        yield display
