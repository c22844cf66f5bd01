"""JSON in and out. Each shape is declared once, as a msgspec type, for checks and schema alike."""

from collections.abc import Iterable, Mapping
from typing import IO, Any, Generic, TypeVar

import msgspec
from rest_framework import parsers, renderers, serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from campaign.validation.shapes import parse, validated

T = TypeVar("T")


class JSONParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: Any = None, parser_context: Any = None) -> Any:
        return parse(stream.read())


class JSONRenderer(renderers.BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *_: Any, **__: Any) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class AlwaysJSON(DefaultContentNegotiation):
    """Whatever a client says it accepts (a stream, a page), a refusal still reaches it."""

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[renderers.BaseRenderer],
        format_suffix: Any = None,
    ) -> tuple[renderers.BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class Shape(serializers.BaseSerializer[T], Generic[T]):
    """A serializer for one msgspec type."""

    def __init__(self, type: type[T] | Any) -> None:
        super().__init__()
        self.type = type

    def to_internal_value(self, data: Mapping[str, Any]) -> T:
        value: T = validated(data, self.type)
        return value

    def of(self, request: Request) -> T:
        return self.to_internal_value(request.data)
