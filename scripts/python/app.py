"""What componentize-py runs before it saves the interpreter's memory.

There are no files afterwards, so a module exists only if it is imported here.
"""

import gc
import importlib
import sys

import wit_world

OFFERED = """
    __future__ abc array bisect collections collections.abc contextlib copy dataclasses datetime decimal
    enum fractions functools heapq http inspect io itertools json logging math numbers operator os pprint
    queue random re statistics string struct sys textwrap threading time traceback types typing warnings
    weakref
""".split()

# The modules above import these only when they come to need them.
NEEDED_LATER = """
    _colorize _pylong _strptime _suggestions annotationlib ast encodings.ascii encodings.latin_1
    encodings.unicode_escape keyword linecache string.templatelib tokenize unicodedata
""".split()

for name in OFFERED + NEEDED_LATER:
    importlib.import_module(name)

# The finders of built-in and frozen modules stay, and the one that searches folders goes.
del sys.meta_path[2:]
sys.path.clear()
sys.path_importer_cache.clear()

gc.collect()
gc.freeze()


class WitWorld(wit_world.WitWorld):
    def unused(self) -> None:
        pass
