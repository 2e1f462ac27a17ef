"""ADIOS2's BP5 engine: one step from one writer, and set_selection for the window."""

from typing import Any

import adios2
from adios2.bindings import Mode

from serbench import Facts, FileCodec, Root, Row
from serbench.arrays import Arrays, Variable, file_codec, variables

# No threads, no profile beside the data, no minimum and maximum, and no copy of a deferred array.
PARAMETERS = {
    "Threads": "1",
    "MetadataThreads": "1",
    "AsyncOpen": "false",
    "Profile": "Off",
    "StatsLevel": "0",
    "MinDeferredSize": "0",
}


class Bp5:
    def __init__(self) -> None:
        self.adios = adios2.Adios()
        self.writer = self.declare_io("writer")
        self.reader = self.declare_io("reader")
        self.defined: dict[str, Any] = {}

    def declare_io(self, name: str) -> Any:
        io = self.adios.declare_io(name)
        io.set_engine("BP5")
        io.set_parameters(PARAMETERS)
        return io

    def define_variable(self, name: str, template: Any, shape: tuple[int, ...]) -> None:
        start = [0] * len(shape)
        self.defined[name] = self.writer.define_variable(name, template, shape, start, shape, True)

    def write(self, path: str, arrays: Arrays) -> None:
        engine = self.writer.open(path, Mode.Write)
        engine.begin_step()
        for name, array in arrays.items():
            # Only the arrays of a compliance case are not known beforehand.
            if name not in self.defined:
                self.define_variable(name, array, array.shape)
            engine.put(self.defined[name], array)
        engine.end_step()
        engine.close()

    def read(self, path: str, selected: list[Variable]) -> Arrays:
        engine = self.reader.open(path, Mode.ReadRandomAccess)
        for window in selected:
            variable = self.reader.inquire_variable(window.name)
            variable.set_selection([window.start, window.room.shape])
            engine.get(variable, window.room, Mode.Deferred)
        engine.perform_gets()
        engine.close()
        self.reader.remove_all_variables()
        return {window.name: window.room for window in selected}


def read_all(path: str) -> dict[str, Any]:
    with adios2.FileReader(path) as file:
        return {name: file.read(name) for name in file.available_variables()}


def bind(root: Root) -> FileCodec:
    bp5 = Bp5()
    for variable in variables(root):
        bp5.define_variable(variable.name, variable.room, variable.shape)
    return file_codec(root, write=bp5.write, read=bp5.read, contents=read_all, folders=True)


FACTS = Facts(
    version=adios2.__version__,
    claims=["bp5"],
    options=[f"{name}={value}" for name, value in PARAMETERS.items()],
    writer="IO.open, Engine.put, Engine.close",
    reader="IO.open, Variable.set_selection, Engine.get",
    message="struct",
    reuses_result=True,
)
ROWS = {"adios2-bp5": Row(FACTS, bind, (RuntimeError, ValueError))}
