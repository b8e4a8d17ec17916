import ast
import sys
from importlib.metadata import packages_distributions

import pytest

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


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_package_that_the_game_imports_is_declared():
    files = [ROOT / "main.py", *ROOT.glob("wordle_pg/**/*.py")]
    modules = {name for file in files for name in imported_by(file)}
    providers = packages_distributions() | {"pygame": ["pygame-ce"]}
    outside = modules - sys.stdlib_module_names - {"wordle_pg"}
    imported = {name_of(providers.get(module, [module])[0]) for module in outside}
    assert "numpy" in imported
    assert imported <= set(map(name_of, read_requirements(ROOT / "requirements.txt")))
