"""Find where a pilot was jammed, in a kind of network that cannot go much farther.

Such a pilot meets a wall that the distribution does not have, and answers with ever steeper tilts
in ever narrower windows. A ladder would crowd its rungs there, and start their chains in the jam.
"""

from collections.abc import Sequence

from netres.rare.pilot import Station
from netres.rare.spacing import NATS_PER_WINDOW


def without_jams(pilots: Sequence[Sequence[Station]]) -> list[list[Station]]:
    """Each pilot's stations, but for those at which the other pilot shows it to be jammed."""
    below, above = pilots
    return [_clear(below, above), _clear(above, below)]


def _clear(own: Sequence[Station], others: Sequence[Station]) -> list[Station]:
    """A jam begins before it shows, so the stations that overlap a refuted one go too."""
    jams = [station.bias for station in own if _refuted(station, others)]
    clear = [
        station
        for station in own
        if not any(jam.low < station.bias.high and station.bias.low < jam.high for jam in jams)
    ]
    return clear or list(own)


def _refuted(station: Station, others: Sequence[Station]) -> bool:
    """Whether the others passed this place, all in windows that its slope would not leave flat."""
    place, slope = station.bias.centre, abs(station.bias.tilt)
    reached = [other.block.value for other in others]
    windows = [other.bias for other in others if other.bias.holds(place)]
    excess = min(((slope - abs(bias.tilt)) * bias.width for bias in windows), default=0)
    return excess > NATS_PER_WINDOW and min(reached) < place < max(reached)
