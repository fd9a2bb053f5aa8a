"""The hash of a file follows what its code does, through every form of import."""

import pytest
from jobs import forget_hashes

from netres.common.sources import source_hash

HELPER = '''"""A helper."""
SCALE = 2

def inner(x):
    return SCALE * x

def used(x: int) -> int:
    """Doubles."""
    return inner(x)

def unused():
    return 0
'''
IMPORTS = [
    "from tools.helper import used\nused(1)",
    "from tools import helper\nhelper.used(1)",
    "from tools.helper import used as other\nother(1)",
    "import tools.helper\ntools.helper.used(1)",
    "import tools.helper as short\nshort.used(1)",
    "from tools.helper import *\nused(1)",
    "from tools.relative import outer\nouter()",
    "from tools import passed_on\npassed_on(1)",
    "def late():\n    from tools.helper import used\n    return used(1)",
    "try:\n    from tools.helper import used\nexcept ImportError:\n    pass",
]


def hash_of(folder, main, helper):
    (folder / "tools").mkdir(exist_ok=True)
    files = {
        "main.py": main,
        "tools/__init__.py": "from .helper import used as passed_on" * ("passed_on" in main),
        "tools/helper.py": helper,
        "tools/relative.py": "from . import helper\ndef outer():\n    return helper.used(1)",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    forget_hashes()
    return source_hash(folder / "main.py")


@pytest.mark.parametrize("main", IMPORTS)
def test_code_counts_and_words_about_it_do_not(tmp_path, main):
    original = hash_of(tmp_path, main, HELPER)
    for old, new in (("SCALE = 2", "SCALE = 3"), ("SCALE * x", "SCALE + x")):
        assert hash_of(tmp_path, main, HELPER.replace(old, new)) != original
    for old, new in (("Doubles", "Twice"), ("SCALE = 2", "SCALE=2  # why"), ("x: int", "x")):
        assert hash_of(tmp_path, main, HELPER.replace(old, new)) == original


def test_a_function_that_is_never_named_counts_only_if_it_registers_itself(tmp_path):
    for helper, counts in (
        (HELPER, False),
        (HELPER.replace("def unu", "@inner.register\ndef unu"), True),
    ):
        one, other = (
            hash_of(tmp_path, IMPORTS[0], helper.replace("return 0", new))
            for new in ("return 0", "return 1")
        )
        assert (one != other) == counts


def test_a_function_may_share_its_modules_name(tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/__init__.py").write_text("from tools.used import used")
    (tmp_path / "main.py").write_text("from tools import used\nused(1)")
    hashes = set()
    for text in (HELPER, HELPER.replace("SCALE * x", "x")):
        (tmp_path / "tools/used.py").write_text(text)
        forget_hashes()
        hashes.add(source_hash(tmp_path / "main.py"))
    assert len(hashes) == 2
