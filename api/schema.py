"""The OpenAPI schema, taken from the very types that check requests and build answers."""

from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema

from api.problems import Problem
from api.shapes import Shape
from campaign.rules.commands import TeamCommand
from campaign.rules.terms import TableGame
from campaign.services.commands import API_COMMANDS
from campaign.tabletop import frame

REFUSALS = {
    "400": "Malformed",
    "401": "No valid key",
    "403": "Not this key's to do",
    "404": "Unknown",
    "409": "Against the rules, or out of date",
    "413": "Too large",
    "415": "Not the content type that this takes",
    "422": "An idempotency key reused for another command",
    "429": "Too many wrong keys or open streams",
    "503": "The database cannot be used just now",
}
EXPECT = {
    "type": ["integer", "null"],
    "minimum": 0,
    "description": "Refuse if the board or the question has changed since this version.",
}


class Key(OpenApiAuthenticationExtension):
    target_class = "api.keys.KeyAuthentication"
    name = "key"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class CachedGenerator(SchemaGenerator):
    """The document is slow to build, and anybody may ask for it."""

    document: Any = None

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        if not self.document:
            CachedGenerator.document = super().get_schema(public=True)  # type: ignore[no-untyped-call]
        return self.document


class Schema(AutoSchema):
    """Leaves each Shape in the document as a placeholder, for `add_shapes` to fill in."""

    def _get_request_for_media_type(self, serializer: Any, direction: Any = "request") -> Any:
        if isinstance(serializer, Shape):
            return {"shape": serializer.type}, True
        return super()._get_request_for_media_type(serializer, direction)  # type: ignore[no-untyped-call]

    def _get_response_for_code(self, serializer: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(serializer, Shape):
            return body("application/json", serializer.type, "Done")
        return super()._get_response_for_code(serializer, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        refusals = {
            status: body("application/problem+json", Problem, meaning)
            for status, meaning in REFUSALS.items()
        }
        return {**super()._get_response_bodies(direction), **refusals}

    def _is_list_view(self, serializer: Any = None) -> bool:
        return False

    def get_operation_id(self) -> str:
        twin = "AtTable" * ("/tables/{id}/" in self.path)  # Both kinds share their views.
        return f"{self.method.lower()}{type(self.view).__name__}{twin}"


def body(media_type: str, shape: Any, description: str) -> dict[str, Any]:
    return {"content": {media_type: {"schema": {"shape": shape}}}, "description": description}


def add_shapes(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Describe all the shapes at once, so that they share their components."""
    places = [
        content
        for path in result["paths"].values()
        for operation in path.values()
        for part in (operation.get("requestBody", {}), *operation["responses"].values())
        for content in part.get("content", {}).values()
        if "shape" in content["schema"]
    ]
    shapes = [place["schema"]["shape"] for place in places]
    schemas, components = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    for place, schema in zip(places, schemas, strict=True):
        place["schema"] = schema
    for command in API_COMMANDS:  # The view deals with these two before it checks the shape.
        described = components[command.__name__]
        described["properties"]["expect"] = EXPECT
        if issubclass(command, TeamCommand):
            described["required"].remove("team")
    for name in frame.NAMES:
        components |= game_components(name)
    result["components"].setdefault("schemas", {}).update(msgspec.to_builtins(components))
    return result


def game_components(name: TableGame) -> dict[str, Any]:
    """A table game's types, under its name: naval.Options, naval.Action and so on."""
    game = frame.game(name)
    shapes = {
        "Options": game.options,
        "Action": game.action,
        "View": game.view,
        "Catalogue": type(game.catalogue),
        **({"Ruling": game.ruling} if game.ruling else {}),
    }
    template = f"#/components/schemas/{name}.{{name}}"
    schemas, parts = msgspec.json.schema_components(shapes.values(), ref_template=template)
    return {
        f"{name}.{part}": schema
        for part, schema in (dict(zip(shapes, schemas, strict=True)) | parts).items()
    }
