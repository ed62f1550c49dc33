"""JSON Schemas for editors, generated from the pydantic models."""

from typing import Any

from adjudicator.rulebook import schema

MODELS: dict[str, type[schema.Record]] = {
    "code": schema.Code,
    "topic": schema.Topic,
    "cases": schema.CaseFile,
    "search": schema.SearchFile,
}

# An editor reads `63` as a number and may read `yes` as true, where we read both as text.
_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_WITH_SHORT_FORM = (
    "Provision",
    "Choice",
    "Call",
    "Name",
    "Moment",
    "Parameter",
    "SpecialCase",
    "LateRuling",
    "ExpectedFollowUp",
)
_INHERITING = ("Fact", "Parameter", "Irregularity")


def _as_written(node: dict[str, Any]) -> dict[str, Any]:
    """Widen a model's schema to the short forms that the reader takes."""
    node = {key: value for key, value in node.items() if key not in ("default", "title")}
    for key in ("items", "additionalProperties"):
        if isinstance(node.get(key), dict):
            node[key] = _as_written(node[key])
    if "properties" in node:
        node["properties"] = {name: _as_written(each) for name, each in node["properties"].items()}
    if "anyOf" in node:
        node["anyOf"] = [_as_written(each) for each in node["anyOf"]]
    if node.get("type") == "array":
        return {"anyOf": [node, node["items"], {"type": "null"}]}
    if node.get("type") == "boolean":
        return {"enum": ["yes", "no", "Yes", "No", True, False]}
    return node | _SCALAR if node.get("type") == "string" and "enum" not in node else node


def json_schema(kind: str) -> dict[str, Any]:
    generated = MODELS[kind].model_json_schema()
    definitions = {name: _as_written(each) for name, each in generated.pop("$defs").items()}
    for name, definition in definitions.items():
        if name in _INHERITING:
            definition.pop("required", None)
        if "choices" in definition["properties"]:
            listed = {"type": "array", "items": _SCALAR}
            definition["properties"]["choices"] = {"anyOf": [definition["properties"]["choices"], listed]}
        if name == "Call":
            fields = definition["properties"]
            fields |= {old: fields[new] | {"deprecated": True} for old, new in schema.FORMERLY.items()}
        if "penalty" in definition["properties"]:
            definition["properties"]["board"]["anyOf"].append({"const": "nothing"})
        if name in _WITH_SHORT_FORM:
            definitions[name] = {"anyOf": [definition, _SCALAR]}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"Adjudicator {kind} file"}
    return heading | _as_written(generated) | {"$defs": definitions}
