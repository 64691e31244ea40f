"""The manual's links and paths lead somewhere, and its first examples run."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
REPOSITORY_PATH = re.compile(
    r"(?<![\w./-])(?:\.ci|benchmarks|docs|examples|guard|server|tests|training|vocab)/[\w./-]*"
)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link's file and anchor."""
    for target in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@each_page
def test_links_and_anchors_resolve(page):
    assert not [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@each_page
def test_named_paths_exist(page):
    paths = REPOSITORY_PATH.findall(page.read_text("utf-8"))
    assert not [path for path in paths if not (ROOT / path.rstrip(".")).exists()]


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(ROOT / "README.md")}


@pytest.mark.parametrize("name", ["README.md", "docs/contributing.md"])
def test_examples_run_and_print_what_their_comments_say(name, capsys):
    blocks = CODE_BLOCK.findall((ROOT / name).read_text("utf-8"))
    code = "\n".join(block for language, block in blocks if language == "python")
    exec(compile(code, name, "exec"), {"__name__": "example"})
    promised = re.findall(r"print\(.*\)  # (.+)", code)
    assert promised and set(promised) <= set(capsys.readouterr().out.splitlines())
