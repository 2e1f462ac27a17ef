"""Each test that uses a fixture from here runs once for each CMake preset."""

import os
from pathlib import Path

import pytest
from passed_tests import PassedTests

from harness import ROOT, SHARED, NewSerbench, Serbench, built


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--every-row", action="store_true", help="also check what has not changed")
    parser.addoption(
        "--update-baselines",
        action="store_true",
        help="accept the rows' results, and record the languages' tests that pass",
    )


def pytest_configure(config: pytest.Config) -> None:
    # The record describes the checkout's core, not one from elsewhere.
    if "SERBENCH_TEST_CORE" not in os.environ:
        plugin = PassedTests(
            ROOT / "tests/rows/passed_tests.json",
            update=config.getoption("--update-baselines"),
            rerun=config.getoption("--every-row"),
        )
        config.pluginmanager.register(plugin)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    excluded = {"sanitize", "release_only"}
    items[:] = [item for item in items if not excluded <= {m.name for m in item.iter_markers()}]


@pytest.fixture(
    scope="session", params=["release", pytest.param("sanitize", marks=pytest.mark.sanitize)]
)
def preset(request: pytest.FixtureRequest) -> str:
    return request.param


@pytest.fixture(scope="session")
def new_serbench(preset: str, tmp_path_factory: pytest.TempPathFactory) -> NewSerbench:
    """For a fixture that runs one command on behalf of several tests."""
    return lambda: Serbench(built(preset, "serbench"), tmp_path_factory.mktemp("serbench"))


@pytest.fixture
def serbench(new_serbench: NewSerbench) -> Serbench:
    return new_serbench()


@pytest.fixture(scope="session")
def shared() -> Path:
    """The directory of public suites and corpora, which are read in place."""
    if not SHARED.is_dir():
        pytest.skip(f"{SHARED} is absent")
    return SHARED
