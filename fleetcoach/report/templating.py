"""Filling in the pages' templates."""

from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from fleetcore.outputs import FileKind

PAGE = FileKind("a report", "<!DOCTYPE html>\n<!-- A fleetcoach report. -->", "<!-- {} -->")


def render(name: str, **values: Any) -> str:
    templates = Environment(
        loader=ChoiceLoader(
            [PackageLoader("fleetcoach.report"), PackageLoader("fleetcoach.web", "static")]
        ),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["commas"] = "{:,}".format
    return templates.get_template(name).render(values).lstrip()
