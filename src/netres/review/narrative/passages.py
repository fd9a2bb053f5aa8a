"""Fills in the text from a run, and never prints a sentence that the run does not bear out.

Whatever a template says of a result stands in a passage, which names its topic and the verdicts
that it was written for:

    {% call passage("the spatial tail", spatial_decay="differs") %}
    {% do given(measured("spatial_decay") > published("spatial_decay")) %}
    The spatial tail is flatter than published, with c̃ = {{ measured("spatial_decay") }}.
    {% endcall %}

A note in brackets takes its place if a verdict is another, if a condition that is `given` fails,
or if the run lacks a number that it quotes. `names` lists all that a template may use.
"""

import math
import re
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from ruamel.yaml import YAML

from netres.growth.model import LAMBDA_C
from netres.pipeline.claims import claims, published
from netres.review.narrative.evidence import Evidence, UnsupportedError
from netres.review.narrative.figures import FOLDER, LABELS, caption
from netres.review.narrative.markup import as_text
from netres.review.verdicts import Number, Row
from netres.transport.claims.lookup import LARGEST

TEXT = FOLDER / "text"
NOT_MEASURED, LEFT_OUT = "Not measured in this run:", "Left out:"
"""The words with which the two kinds of note begin."""
_NOTE = re.compile(rf"\*\\\[{NOT_MEASURED} ([^\n]*?)\.\\\]\*")


class Narrative:
    """The text for the run that gives this `evidence`."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._causes = YAML(typ="safe").load(TEXT / "causes.yaml")
        self._templates = Environment(
            loader=FileSystemLoader(TEXT),
            undefined=StrictUndefined,
            extensions=["jinja2.ext.do"],
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals |= self.names()
        self._templates.filters |= {"text": as_text, "percent": _percent, "digits": _digits}

    def names(self) -> dict[str, Any]:
        """Return what the templates may use."""
        run = self.evidence
        return {
            "passage": self.passage,
            "given": given,
            "cause": self.cause,
            # The run's claims, by name and optionally by another reading.
            "measured": lambda *which: run.judged(*which)["number"],
            "verdict": lambda *which: run.judged(*which)["verdict"],
            "claims": run.claims,
            # Its tables, config and provenance.
            **{name: getattr(run, name) for name in ("has", "rows", "cell", "setting", "changes")},
            "run": run.provenance,
            # What the papers state, in print and as a number, and the constants of their claims.
            "quoted": lambda name: as_text(claims()[name].in_print),
            "published": published,
            "N": LARGEST,
            "lambda_c": Number(LAMBDA_C),
            "labels": LABELS,
            "caption": caption,
            "log2": math.log2,
        }

    def markdown(self, template: str, **names: Any) -> str:
        """Return the `template` of that name in workflow/report/text/, with any further `names`."""
        text = self._templates.get_template(f"{template}.md.jinja").render(names)
        text = re.sub(rf"(?:{_NOTE.pattern}\s*)+{_NOTE.pattern}", _joined_notes, text)
        return re.sub(r"\n{3,}", "\n\n", text)

    def passage(self, topic: str, caller: Callable[[], str], **verdicts: str) -> str:
        """Return the text that `caller` gives, or a note on why the run does not support it.

        `topic` names the passage in that note. `verdicts` has the one that it was written for, by
        claim, or several, as in "holds or holds roughly".
        """
        try:
            for name, wanted in verdicts.items():
                if (row := self.evidence.judged(name))["verdict"] not in wanted.split(" or "):
                    raise UnsupportedError(
                        f"this run measures {row['value']} for the claim “{row['statement']}”, "
                        f"and its verdict is “{row['verdict']}”"
                    )
            return caller().lstrip()
        except UnsupportedError as error:
            return _note(topic, error)

    def cause(self, claim: Row) -> str:
        """Return what we find in place of a `claim` that differs, and why, on one line."""
        plain = f"{as_text(claim['quantity'].removesuffix('.'))}: {claim['value']}."
        if claim["claim"] not in self._causes:
            return f"{plain} Not looked into."
        try:
            value = self.evidence.judged(claim["claim"])["number"]
            words = self._templates.from_string(self._causes[claim["claim"]]).render(value=value)
        except UnsupportedError as error:
            words = f"{plain} {_note('its cause', error)}"
        return " ".join(words.split())


def given(*conditions: object) -> None:
    """Leave the passage out unless all these `conditions` on the run's numbers hold."""
    if not all(conditions):
        raise UnsupportedError("this run's numbers do not bear our account out")


def _note(topic: str, error: UnsupportedError) -> str:
    reason = as_text(str(error).replace(".”", "”"))
    note = f"{LEFT_OUT} {topic}, since {reason}" if reason else f"{NOT_MEASURED} {topic}"
    return f"*\\[{note}.\\]*\n"


def _joined_notes(notes: re.Match[str]) -> str:
    return f"*\\[{NOT_MEASURED} {'; '.join(_NOTE.findall(notes[0]))}.\\]*"


def _percent(share: float) -> Number:
    return Number(share, getattr(share, "error", 0), is_percentage=True)


def _digits(value: float, decimals: int = 0) -> str:
    return f"{value:.{decimals}f}".replace("-", "−")
