"""Users' own networks and models, as the workflow takes them in."""
