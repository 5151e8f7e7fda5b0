import re
import subprocess

import pytest

RELEASES = ["daafd97", "6683325"]
PAGES = ["README.md", "docs/python.md"]


def examples(page):
    blocks = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert blocks
    return blocks


@pytest.mark.parametrize("page", [*PAGES, "docs/running.md", "docs/checks.md"])
def test_the_examples_in_the_docs_run(root, page, monkeypatch):
    monkeypatch.chdir(root)
    exec("\n".join(examples((root / page).read_text())), {})


def test_the_examples_are_short(root):
    assert max(it.count("\n") for it in examples((root / "docs/python.md").read_text())) <= 20


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_each_release_still_run(root, release, page, monkeypatch):
    monkeypatch.chdir(root)
    try:
        old = subprocess.check_output(["git", "show", f"{release}:{page}"], encoding="utf-8")
    except (FileNotFoundError, subprocess.CalledProcessError):
        pytest.skip(f"the checkout does not have commit {release}")
    exec("\n".join(examples(old)), {})
