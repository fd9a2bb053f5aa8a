"""What a referee asks of a run: its progress, its provenance, and how it compares."""
