"""Which objects `serbench infer` types as maps, and which as records."""

import json

import pytest

from harness import ROOT, Serbench
from inferring import format_ndjson, infer

FORMATS = ["ndjson", "json", "yaml", "toml"]


def format_toml(value: object) -> str:
    if isinstance(value, dict):
        members = (f"{json.dumps(key)} = {format_toml(member)}" for key, member in value.items())
        return "{" + ", ".join(members) + "}"
    return json.dumps(value)


def infer_as(serbench: Serbench, input_name: str, extension: str):
    """Converts an NDJSON input to another format, and checks that its values survive inference."""
    text = (ROOT / "tests/inputs" / input_name).read_text()
    records = [json.loads(line) for line in text.splitlines()]
    converted = {
        "ndjson": text,
        "json": json.dumps(records, indent=1),
        "yaml": "".join(f"- {json.dumps(record)}\n" for record in records),
        "toml": f"rows = [{', '.join(map(format_toml, records))}]",
    }
    options = ("--records", "rows") if extension == "toml" else ()
    result = infer(serbench, f"a.{extension}", converted[extension], *options)
    assert result.instances == records
    return result


@pytest.mark.parametrize("extension", FORMATS)
def test_webhook_changes_are_a_record_with_optional_fields(
    serbench: Serbench, extension: str
) -> None:
    shape = infer_as(serbench, "webhook.ndjson", extension).shape
    assert "map" not in shape
    assert "changes: absent fields: old_ticket: absent fields: id: i32" in shape


@pytest.mark.parametrize("extension", FORMATS)
def test_host_names_are_map_keys(serbench: Serbench, extension: str) -> None:
    result = infer_as(serbench, "host_keys.ndjson", extension)
    assert result.shape == "t: i32 load: {type: map, of: f64}"


@pytest.mark.parametrize(
    ("field_name", "keys", "is_map"),
    [
        ("load", ["web-01", "web-02", "db1"], True),
        ("load", ["a.internal", "b.example.de", "localhost:8080"], True),
        ("load", ["fe80::1", "gateway"], True),
        ("duration", ["+49 30 1234 567", "(555) 010-0199", "unknown"], True),
        ("quota", ["alice", "bob.smith", "root"], True),
        ("quota", ["user1", "user2"], True),
        ("active_users", ["zqx", "kwm"], True),
        ("loadPerHost", ["zqx", "kwm"], True),
        ("users", ["total", "active", "banned"], False),
        ("created_by", ["login", "avatar"], False),
        ("source", ["host.name", "user.id", "event.info"], False),
        ("street", ["line1", "line2"], False),
        ("street", ["line-1", "line-2"], False),
        ("latency", ["p50", "p99", "max"], False),
    ],
)
def test_recurring_keys(serbench: Serbench, field_name: str, keys: list[str], is_map: bool) -> None:
    result = infer(serbench, "a.ndjson", format_ndjson({field_name: dict.fromkeys(keys, 1)}) * 8)
    assert (result.shape == f"{field_name}: {{type: map, of: i32}}") == is_map


@pytest.mark.parametrize(
    ("field_name", "members", "is_map"),
    [
        ("changes", {"title": {"from": "a"}, "body": {"from": "b"}}, False),
        ("parts", {kind: {kind + key: 1 for key in "abcdefg"} for kind in ["cart", "fee"]}, False),
        ("properties", {"title": {"type": "a"}, "body": {"type": "b"}}, True),
        ("services", {"web": {"image": "a", "port": 1}, "queue": {"image": "b"}}, True),
    ],
)
def test_keys_over_objects(
    serbench: Serbench, field_name: str, members: dict[str, object], is_map: bool
) -> None:
    text = format_ndjson(*({field_name: {key: member}} for key, member in members.items()))
    assert ("type: map" in infer(serbench, "a.ndjson", text).shape) == is_map


@pytest.mark.parametrize(
    ("field_name", "members", "is_map"),
    [
        ("permissions", {"admin": True, "push": False}, False),
        ("reactions", {"href": "a"} | dict.fromkeys("abcdefghi", 0), False),
        ("comments", {"href": "a"}, False),
        ("requestParameters", {"sourceIPAddress": "a"}, False),
        ("queryStringParameters", {"name": "a"}, True),
    ],
)
def test_keys_that_are_seen_once(
    serbench: Serbench, field_name: str, members: dict[str, object], is_map: bool
) -> None:
    result = infer(serbench, "a.json", json.dumps({field_name: members}))
    assert ("type: map" in result.shape) == is_map


def test_a_type_file_overrides_both_guesses(serbench: Serbench) -> None:
    type_text = "fields: {load: {fields: {a.example.com: i32}}, size: {type: map, of: i32}}"
    text = format_ndjson({"load": {"a.example.com": 1}, "size": {"width": 1}})
    result = infer(serbench, "a.json", text, "--type", serbench.write("t.yaml", type_text))
    assert result.shape == 'load: fields: "a.example.com": i32 size: {type: map, of: i32}'
