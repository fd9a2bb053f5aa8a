"""The hash of a file follows its code, and not the words about it."""

import pytest

from netres.common.sources import Sources
from netres.errors import NetresError

HELPER = '''"""A helper."""
SCALE = 2

def inner(x):
    return SCALE * x

def used(x):
    """Doubles."""
    return inner(x)
'''


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        ("SCALE = 2", "SCALE = 3", True),
        ("SCALE = 2", "SCALE = 2.0", True),
        ("SCALE * x", "SCALE + x", True),
        ("Doubles", "Twice", False),
        ("def inner(x):", 'def inner(x):\n    """New words."""', False),
        ("SCALE = 2", "SCALE=2  # why", False),
    ],
)
def test_code_counts_and_words_about_it_do_not(tmp_path, old, new, counts):
    (file := tmp_path / "helper.py").write_text(HELPER)
    sources = Sources.read([file])
    file.write_text(HELPER.replace(old, new))
    assert sources.have_changed() == counts


def test_files_that_swap_their_contents_have_changed(tmp_path):
    one, other = tmp_path / "one.csv", tmp_path / "other.csv"
    one.write_text("1"), other.write_text("2")
    sources = Sources.read([one, other])
    one.write_text("2"), other.write_text("1")
    assert sources.have_changed()
    one.unlink()
    assert sources.have_changed()


def test_a_syntax_error_names_its_line(tmp_path):
    (file := tmp_path / "helper.py").write_text("x = 1\ndef\n")
    with pytest.raises(NetresError, match=r"helper\.py, line 2"):
        Sources.read([file])
