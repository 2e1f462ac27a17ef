"""Runs `serbench infer` on a file that a test makes."""

import json
import re
import subprocess
from dataclasses import dataclass

from harness import Argument, Json, Serbench

# The sizes and probabilities in a type file, which most tests ignore.
GENERATOR_OPTIONS = re.compile(
    r",? ?(length|count): (\[[^]]*\]|\d+)|(?<=absent): [\d.]+|(?<=nullable): [\d.]+"
)


@dataclass(frozen=True)
class Inferred:
    json: Json

    @property
    def shape(self) -> str:
        """The type file on one line, without its N, sizes and probabilities."""
        body = self.json["type_file"].split("\n", 1)[1]
        text = " ".join(GENERATOR_OPTIONS.sub("", body).split())
        return text.replace("{type: string}", "string").removeprefix("fields: ")

    def find_note(self, keyword: str) -> Json | None:
        """The first note that contains `keyword`."""
        return next((note for note in self.json["notes"] if keyword in note["text"]), None)

    def get_noted_fields(self, keyword: str) -> list[str]:
        """The field paths that the note with `keyword` lists, or [] without such a note."""
        note = self.find_note(keyword)
        return note["text"].rpartition(": ")[2].removesuffix(".").split(", ") if note else []

    @property
    def instances(self) -> list[Json]:
        return self.json["shown"]

    @property
    def result(self) -> tuple[str, str]:
        """What must not depend on how the file was saved."""
        return self.json["type_file"], self.json["instances_hash"]


def write_input(serbench: Serbench, name: str, content: str | bytes) -> str:
    data = content.encode() if isinstance(content, str) else content
    (serbench.directory / name).write_bytes(data)
    return name


def infer(serbench: Serbench, name: str, content: str | bytes, *options: Argument) -> Inferred:
    file = write_input(serbench, name, content)
    return Inferred(serbench("infer", file, "--json", "--show", 20, *options).json)


def get_infer_error(serbench: Serbench, name: str, content: str | bytes, *options: Argument) -> str:
    return serbench.refuses("infer", write_input(serbench, name, content), *options)


def compress_zstd(content: bytes) -> bytes:
    """The zstd program is part of the core's environment."""
    return subprocess.run(["zstd", "-c"], input=content, capture_output=True, check=True).stdout


def format_ndjson(*records: object) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)
