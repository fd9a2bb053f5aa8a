"""The config's `networks` and `models` sections."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, FilePath, JsonValue

from netres.common.settings import Count, Grid, Positive, Section, Whole
from netres.graphs.settings import EnsembleName
from netres.rare.settings import Rungs


def _safe_name(name: str) -> str:
    if not (name.isascii() and name.replace("_", "").replace("-", "").isalnum()):
        raise ValueError("becomes part of file names, so use only letters, digits, - and _")
    return name


def _words(value: Any) -> Any:
    if isinstance(value, list):
        return [str(item) for item in value]
    return value.split(",") if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_safe_name)]


class OwnNetwork(Section):
    """All but `file` and `rungs` are the options of `netres assess`."""

    file: FilePath
    rungs: Rungs = 8
    largest_component: bool = False
    columns: Annotated[tuple[str, ...], BeforeValidator(_words)] | None = None
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None

    @property
    def options(self) -> dict[str, Any]:
        """The keywords of `read_network`."""
        return self.model_dump(exclude={"file", "rungs"})


class OwnModel(Section):
    file: FilePath
    sizes: Grid[Annotated[Whole, Field(ge=2)]]
    ensemble: EnsembleName | None = None
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    inputs: Annotated[tuple[FilePath, ...], BeforeValidator(_words)] = ()
    depth: Positive | None = None
    upper_rungs: Rungs | None = None
    lower_rungs: Rungs | None = None
    step_microseconds: Count = 300
