"""Checked settings: strict about meaning, easy about letter case, and clear when they refuse."""

import os
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    ValidationError,
    model_validator,
)

from fleetcore.errors import BadInputError, quote, suggest
from fleetcore.yaml_text import plain_value

MAX_NAME = 60
SWITCH_WORDS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}

EXPECTED = {
    "int_type": "a whole number",
    "float_type": "a number, with a point for decimals",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list",
    "list_type": "a list",
    "dict_type": "keys with values",
    "model_type": "keys with values",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
}


def lower(value: Any) -> Any:
    """Text in the form in which names are matched. An accent may be typed in two ways."""
    return unicodedata.normalize("NFC", value.strip().lower()) if isinstance(value, str) else value


def as_plain(value: Any) -> Any:
    """Converts what a Python caller gave to the types that a file could have held."""
    if type(value) in (int, str):  # the commonest, and asked about for every move
        return value
    if isinstance(value, Mapping):
        return {key: as_plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_plain(item) for item in value]
    if isinstance(value, os.PathLike):
        return str(Path(value).expanduser().absolute())
    return value.tolist() if hasattr(value, "tolist") else value


def lower_keys(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    lowered: dict[str, Any] = {}
    for key, item in value.items():
        if (name := lower(key)) in lowered:
            raise BadInputError(f"{quote(key)} is given twice, in different letter case.")
        lowered[name] = item
    return lowered


def check_name(name: str) -> str:
    if not name.strip() or len(name) > MAX_NAME or not name.isprintable():
        raise BadInputError(f"{quote(name)} is not a name of 1 to {MAX_NAME} printable characters.")
    return name


def unquoted(value: Any) -> Any:
    """A number that was written between quotes."""
    number = plain_value(value.strip()) if isinstance(value, str) else None
    return number if type(number) in (int, float) else value


def _whole(value: Any) -> Any:
    value = unquoted(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _switch(value: Any) -> Any:
    return SWITCH_WORDS.get(lower(value), value) if isinstance(value, str) else value


def _digits(value: Any) -> Any:
    return str(value) if type(value) is int else value


AnyCase = BeforeValidator(lower)
Whole = Annotated[int, Strict(), BeforeValidator(_whole)]
Number = Annotated[float, Field(strict=True, allow_inf_nan=False), BeforeValidator(unquoted)]
Share = Annotated[Number, Field(ge=0, le=1)]
Switch = Annotated[bool, Strict(), BeforeValidator(_switch)]
Name = Annotated[str, BeforeValidator(_digits), AfterValidator(check_name)]


class Settings(BaseModel):
    """A frozen model that refuses unknown keys, and explains its refusals."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, document: Any) -> Any:
        document = lower_keys({} if document is None else document)
        for key in document if isinstance(document, dict) else ():
            if key not in cls.model_fields:
                raise BadInputError(f"unknown key {quote(key)}. {suggest(key, cls.model_fields)}")
        return document

    @classmethod
    def checked(cls, document: Any) -> Self:
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            raise BadInputError(_explain(error.errors()[0])) from None

    def document(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def _explain(fault: Any) -> str:
    kind, context, given = fault["type"], fault.get("ctx", {}), fault["input"]
    if kind == "value_error":
        problem = str(context["error"])
    elif kind == "missing":
        problem = "this is missing."
    elif kind == "literal_error":
        choices = [each.strip(" '") for each in context["expected"].replace(" or ", ",").split(",")]
        problem = f"{quote(given)} is not known. {suggest(given, choices)}"
    elif kind == "too_long":
        problem = f"at most {context['max_length']} entries, not {len(given)}."
    elif kind == "too_short":
        problem = f"at least {context['min_length']} entries, not {len(given)}."
    elif kind in EXPECTED:
        found = "nothing" if given is None else quote(given)
        problem = f"expected {EXPECTED[kind].format(**context)}, found {found}."
    else:
        problem = f"{fault['msg']}."
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    key = "".join(steps).removeprefix(".")
    return f"{key}: {problem}" if key else problem
