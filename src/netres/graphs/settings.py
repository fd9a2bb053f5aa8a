"""The config's `ensembles` section, which follows from the ensembles' own fields."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, create_model

from netres.common.settings import Section, as_number, validated
from netres.graphs.ensembles import ENSEMBLES


def _known(name: str) -> str:
    if name not in ENSEMBLES:
        raise ValueError(f"should be one of {', '.join(sorted(ENSEMBLES))}")
    return name


EnsembleName = Annotated[str, AfterValidator(_known)]


def checked_parameters(
    name: str, given: Mapping[str, Any], key: str, source: str = "config"
) -> dict[str, Any]:
    """All parameters of that ensemble. A message about a wrong one names it as `key`.NAME."""
    declared: dict[str, Any] = {
        field.name: (
            Annotated[field.type, BeforeValidator(as_number)],
            ... if field.default is MISSING else field.default,
        )
        for field in fields(ENSEMBLES[name])
        if field.name != "size"
    }
    section = create_model(
        name, __base__=Section, __cls_kwargs__={"validate_default": True}, **declared
    )
    return dict(validated(section, given, key, source).model_dump())
