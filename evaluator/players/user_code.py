"""Running a file of the user's Python. Only a name that the user typed ever leads here."""

import hashlib
import sys
import traceback
from pathlib import Path
from types import ModuleType

from fleetcore.errors import BadInputError
from fleetgames.shipped import exists


def run_file(path: Path) -> ModuleType:
    """As with a script, it can import the files beside it."""
    path = path.expanduser()
    if not (exists(path) and path.is_file()):
        raise BadInputError(f"{path}: there is no such file.")
    source = path.read_bytes()
    name = "user_" + hashlib.sha256(bytes(path.resolve()) + source).hexdigest()[:12]
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        frames = traceback.extract_tb(error.__traceback__)
        lines = [each.lineno for each in frames if each.filename == str(path)]
        where = f"{path}, line {lines[-1]}" if lines else path
        kind = "" if isinstance(error, BadInputError) else f"{type(error).__name__}: "
        raise BadInputError(f"{where}: {kind}{error}") from error
    return module
