"""netCDF4: a fixed-size variable for each array, and a slice for the window."""

from functools import partial
from typing import Any

import netCDF4

from serbench import Facts, FileCodec, Root, Row
from serbench.arrays import Arrays, Variable, file_codec


def write(layout: Any, path: str, arrays: Arrays) -> None:
    with netCDF4.Dataset(path, "w", format=layout) as file:
        file.set_fill_off()
        for name, array in arrays.items():
            axes = [
                file.createDimension(f"dimension{len(file.dimensions)}", n) for n in array.shape
            ]
            file.createVariable(name, array.dtype, axes)
        file.set_auto_maskandscale(False)
        for name, array in arrays.items():
            file.variables[name][...] = array


def read(path: str, variables: list[Variable]) -> Arrays:
    with netCDF4.Dataset(path) as file:
        file.set_auto_maskandscale(False)
        return {
            variable.name: file.variables[variable.name][variable.box] for variable in variables
        }


def read_all(path: str) -> dict[str, Any]:
    with netCDF4.Dataset(path) as file:
        file.set_auto_maskandscale(False)
        return {name: variable[...] for name, variable in file.variables.items()}


def bind(layout: str, root: Root) -> FileCodec:
    return file_codec(root, write=partial(write, layout), read=read, contents=read_all)


def make_row(layout: str, claims: list[str]) -> Row:
    facts = Facts(
        version=f"{netCDF4.__version__} (netCDF-C {netCDF4.__netcdf4libversion__})",
        claims=claims,
        options=["set_fill_off()", "set_auto_maskandscale(False)"],
        writer="Dataset, createVariable, Variable.__setitem__",
        reader="Dataset, Variable.__getitem__",
        message="struct",
        exceptions={
            "other": "nc_open copies up to the first 4 MiB of a file, whatever is then selected"
        },
    )
    return Row(facts, partial(bind, layout), (OSError, RuntimeError))


ROWS = {
    "netcdf4-classic": make_row("NETCDF3_CLASSIC", ["classic", "64-bit-offset"]),
    "netcdf4": make_row("NETCDF4", ["netcdf-4"]),
}
