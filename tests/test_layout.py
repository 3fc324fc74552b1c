"""What import-linter cannot check of the package's layout."""

import ast
from collections import Counter
from pathlib import Path

import ibldb


def test_no_class_name_is_defined_twice():
    package = Path(ibldb.__file__).parent
    trees = [ast.parse(path.read_text()) for path in package.rglob("*.py")]
    names = Counter(
        node.name.lstrip("_") for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert names["Collection"] == 1
    assert [name for name, count in names.items() if count > 1] == []
