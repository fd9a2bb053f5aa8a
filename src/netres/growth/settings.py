"""The `growth` section of the config."""

from netres.settings import Section


class GrowthSettings(Section):
    """config.yaml explains each key."""
