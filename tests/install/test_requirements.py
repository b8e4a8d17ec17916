import ast
import sys
from pathlib import Path

import pytest

from assets.download.licences import packages_of, without_licence
from tests.install.checkouts import ROOT
from wordle_pg.launch.environment import installed_versions, is_met, name_of, read_requirements


@pytest.mark.parametrize(
    ("requirement", "installed", "met"),
    [
        ("numpy>=1.26", {"numpy": "1.26"}, True),
        ("numpy>=1.26", {"numpy": "1.9.3"}, False),
        ("numpy>=1.26", {"numpy": "2.0.0rc1"}, True),
        ("numpy>=1.26", {"numpy": ""}, False),
        ("numpy>=1.26", {}, False),
        ("numpy~=1.26", {"numpy": "2.0"}, False),
        ("python-dotenv>=1", {"python_dotenv": "1.0.0-py3.11"}, True),
        ("pygame-ce>=2.5.5", {"pygame_ce": "2.5.5"}, True),
        ("pygame-ce>=2.5.5", {"pygame": "2.6.1"}, True),
        ("pygame-ce>=2.5.5", {"pygame": "2.5.9"}, False),
        ("pygame-ce>=2.5.5", {"pygame": "2.6.1", "pygame_ce": "2.5.5"}, False),
        ('accesskit>=0.7,<0.8; os_name == "nt"', {}, True),
        ('accesskit>=0.7,<0.8; os_name == "nt"', {"accesskit": "0.7.1"}, True),
        ('accesskit>=0.7,<0.8; os_name == "nt"', {"accesskit": "0.8.0"}, False),
    ],
)
def test_whether_a_requirement_is_met(requirement, installed, met):
    assert is_met(requirement, installed) is met


def test_the_first_folder_on_the_path_decides(tmp_path):
    for record in ("a/Rich-12.0.dist-info", "b/rich-14.0.dist-info", "b/numpy-2.1.egg-info"):
        (tmp_path / record).mkdir(parents=True)
    folders = [str(tmp_path / name) for name in ("absent", "a", "b")]
    assert installed_versions(folders) == {"rich": "12.0", "numpy": "2.1"}


def test_the_tools_include_the_games_own_dependencies():
    game = read_requirements(ROOT / "requirements.txt")
    tools = read_requirements(ROOT / "tests" / "requirements.txt")
    assert "numpy>=1.26" in game
    assert set(game) < set(tools)


def imported_by(node):
    """At run time: what only mypy imports needs no installing."""
    if isinstance(node, ast.Import):
        return {alias.name.partition(".")[0] for alias in node.names}
    if isinstance(node, ast.ImportFrom):
        return {node.module.partition(".")[0]}
    is_for_mypy = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    return set().union(
        *map(imported_by, node.orelse if is_for_mypy else ast.iter_child_nodes(node))
    )


def test_every_package_that_the_game_imports_is_declared():
    files = [ROOT / "main.py", *ROOT.glob("wordle_pg/**/*.py")]
    modules = {name for file in files for name in imported_by(ast.parse(file.read_bytes()))}
    # Classic pygame may stand in for pygame-ce.
    outside = modules - sys.stdlib_module_names - {"wordle_pg", "pygame"}
    imported = {name_of(name) for each in outside for name in packages_of({each}) or [each]}
    assert "numpy" in imported
    assert imported <= set(map(name_of, read_requirements(ROOT / "requirements.txt")))


def test_the_download_notices_a_library_whose_licence_it_lacks():
    known = (
        "libSDL2-2-50d1.0.so.0",
        "SDL2_ttf.dll",
        "libz.1.dylib",
        "Python",
        "numpy.libs/blas.so",
    )
    unknown = ["libreadline.so.8", "SDL2_mixer.dll", "libzstd.so.1"]
    assert without_licence(map(Path, (*known, *unknown))) == unknown
