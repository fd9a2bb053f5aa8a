LONGEST = [
    "test_smoke.py",
    "test_slurm.py",
    "test_sampling.py",
    "test_studies.py",
    "test_reference.py",
]


def pytest_collection_modifyitems(items):
    """A worker takes a file at a time, so the longest files must not start last."""
    items.sort(key=lambda item: item.path.name not in LONGEST)
