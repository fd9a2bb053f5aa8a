"""Random streams that depend on the master seed and a job's identity, and on nothing else."""

import hashlib
import json

import numpy as np


def generator(seed: int, *identity: str | int | float) -> np.random.Generator:
    """The stream of the job that `identity` names, such as ("small_world", 400, "rung", 7)."""
    digest = hashlib.sha256(json.dumps(identity).encode()).digest()
    words = np.frombuffer(digest, dtype="<u4").tolist()
    return np.random.default_rng(np.random.SeedSequence(seed, spawn_key=words))
