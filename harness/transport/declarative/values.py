"""Compiles the templates and expressions in an adapter file's values, and says where one is wrong."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, TypeVar

from harness.parsing.document import Trail
from harness.parsing.fields import FieldError
from harness.transport.declarative.expression import Expression
from harness.transport.declarative.request import Outgoing
from harness.transport.file_format import AuthSpec, RequestSpec
from harness.transport.template import Template, parse_template
from harness.transport.variables import Variables
from harness.transport.wire import NOTHING

_Parsed = TypeVar("_Parsed")

_REQUEST_LINE = re.compile(r"\s*(GET|HEAD|POST|PUT|PATCH|DELETE)\s+(/[^\n]*?)\s*", re.IGNORECASE)


def compile_outgoing(
    spec: RequestSpec | AuthSpec,
    names: Collection[str],
    variables: Variables,
    trail: Trail,
    shared_headers: dict[str, Template],
    of_page: Collection[str] = (),
) -> Outgoing:
    """Compiles what an HTTP request sends: its method, path, query, headers and body."""

    def data(key: str, value: Any) -> Any:
        return compile_data(value, names, variables, (*trail, key), of_page)

    line = _REQUEST_LINE.fullmatch(spec.request or "")
    if not line or "#" in line[2]:
        raise FieldError("a request is a method and a path below 'url', such as 'POST /notes'.", *trail, "request")
    path = _at((*trail, "request"), partial(parse_template, line[2], names, variables, in_path=True, of_page=of_page))
    body = data("json", spec.body) if "body" in spec.model_fields_set else NOTHING
    if spec.form is not None:
        if body is not NOTHING:
            raise FieldError("a request has one body: either 'json' or 'form'.", *trail, "form", at_key=True)
        body = data("form", spec.form)
        shared_headers = {name: value for name, value in shared_headers.items() if name != "content-type"}
    return Outgoing(
        label=line[0].strip(),
        name=line[1].upper(),
        path=path,
        query=data("query", spec.query or {}),
        headers=shared_headers | compile_headers(spec.headers or {}, names, variables, (*trail, "headers"), of_page),
        body=body,
        is_form=spec.form is not None,
    )


def compile_data(
    value: Any, names: Collection[str], variables: Variables, trail: Trail, of_page: Collection[str] = ()
) -> Any:
    """JSON data with a template in place of each text."""
    if isinstance(value, dict):
        for key in value:
            if "{{" in key:
                raise FieldError("a key cannot be filled in: text never becomes structure.", *trail, key, at_key=True)
        return {key: compile_data(item, names, variables, (*trail, key), of_page) for key, item in value.items()}
    if isinstance(value, list):
        return [compile_data(item, names, variables, (*trail, index), of_page) for index, item in enumerate(value)]
    return (
        _at(trail, partial(parse_template, value, names, variables, of_page=of_page))
        if isinstance(value, str)
        else value
    )


def compile_headers(
    headers: dict[str, str], names: Collection[str], variables: Variables, trail: Trail, of_page: Collection[str] = ()
) -> dict[str, Template]:
    for name, value in headers.items():
        if "\xa0" in value:
            raise FieldError(f"the header {name} has a no-break space. Use a plain one.", *trail, name)
        if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name):
            raise FieldError(f"'{name}' is not a valid header name.", *trail, name, at_key=True)
    return {
        name.lower(): template for name, template in compile_data(headers, names, variables, trail, of_page).items()
    }


def compile_expressions(
    sources: dict[str, Any], trail: Trail, whole: Collection[str] = (), *, is_of_stream: bool = False
) -> dict[str, Expression]:
    return {
        name: _at((*trail, name), partial(Expression, source, is_whole=name in whole, is_of_stream=is_of_stream))
        for name, source in sources.items()
        if isinstance(source, str)
    }


def _at(trail: Trail, parse: Callable[[], _Parsed]) -> _Parsed:
    try:
        return parse()
    except ValueError as error:
        raise FieldError(str(error), *trail) from None
