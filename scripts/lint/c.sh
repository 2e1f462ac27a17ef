#!/usr/bin/env bash
# clang-tidy on the adapters of the C libraries, which are written in C++.
# inputs: .clang-tidy scripts/lint.sh scripts/lint-environment.lock src/build/
# inputs: tests/runners/note.yaml
exec "$(dirname "$(realpath "$0")")/../lint.sh" c_runners
