"""The only build step: imports the build directory's adapter, and reports a missing library."""

import importlib
import sys

sys.path[0] = ""
importlib.import_module("serbench.__main__")
try:
    importlib.import_module("source.adapter")
except ImportError as error:
    sys.exit(f"error: {error}; delete .serbench/tools/python* to install the libraries again")
