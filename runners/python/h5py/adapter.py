"""h5py: a contiguous dataset for each array, and a selection for the window."""

from typing import Any

import h5py

from serbench import Facts, FileCodec, Root, Row
from serbench.arrays import Arrays, Variable, file_codec


def write(path: str, arrays: Arrays) -> None:
    with h5py.File(path, "x") as file:
        for name, array in arrays.items():
            file.create_dataset(name, data=array)


def read(path: str, variables: list[Variable]) -> Arrays:
    # Indexing has a fast path, which read_direct lacks.
    with h5py.File(path, "r") as file:
        return {variable.name: file[variable.name][variable.box] for variable in variables}


def read_all(path: str) -> dict[str, Any]:
    datasets = {}

    def add_dataset(name: str, node: Any) -> None:
        if isinstance(node, h5py.Dataset):
            datasets[name] = (node.asstr() if h5py.check_string_dtype(node.dtype) else node)[()]

    with h5py.File(path, "r") as file:
        file.visititems(add_dataset)
    return datasets


def bind(root: Root) -> FileCodec:
    return file_codec(root, write=write, read=read, contents=read_all)


FACTS = Facts(
    version=f"{h5py.__version__} (HDF5 {h5py.version.hdf5_version})",
    claims=["superblock-0", "superblock-2"],
    writer="File, Group.create_dataset",
    reader="File, Dataset.__getitem__",
    message="struct",
)
# It maps HDF5's errors to Python's own.
ROWS = {"h5py": Row(FACTS, bind, (OSError, KeyError, ValueError, RuntimeError))}
