"""The tests start some hundred Pythons, which must not each compile Django afresh.

Where bytecode is turned off, as in many containers, they keep it in pytest's cache instead.
"""

import os
import sys
from pathlib import Path

if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    cache = Path(__file__).resolve().parent.parent / ".pytest_cache/bytecode"
    sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(cache)
    sys.dont_write_bytecode = False
