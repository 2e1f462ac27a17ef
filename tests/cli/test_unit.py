"""Runs the unit and property tests of tests/unit."""

import subprocess

from harness import built


def test_unit_and_property_tests(preset: str) -> None:
    subprocess.run([built(preset, "unit-tests"), "--gtest_brief=1"], check=True)
