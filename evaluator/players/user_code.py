"""Running a file of the user's Python. Only a name that the user typed ever leads here."""

import hashlib
import sys
import traceback
from pathlib import Path
from types import ModuleType

from fleetcore.errors import BadInputError
from fleetcore.shipped import exists

_added_folders: set[Path] = set()  # to the import path, by this module


def run_file(path: Path) -> ModuleType:
    """Runs a file as a module. Like a script, it can import the files beside it."""
    path = path.expanduser()
    if not (exists(path) and path.is_file()):
        raise BadInputError(f"{path}: there is no such file.")
    source = path.read_bytes()
    name = "user_" + hashlib.sha256(bytes(path.resolve()) + source).hexdigest()[:12]
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    _prefer_files_in(path.resolve().parent)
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


def _prefer_files_in(folder: Path) -> None:
    """Two players may each have a `helper.py` beside them, and neither must get the other's."""
    if str(folder) in sys.path and folder not in _added_folders:
        return
    for name, module in list(sys.modules.items()):
        top = name.partition(".")[0]
        file = Path(getattr(module, "__file__", None) or "")
        theirs = {each / part for each in _added_folders - {folder} for part in (top, f"{top}.py")}
        ours = exists(folder / f"{top}.py") or exists(folder / top)
        if ours and theirs & {file, *file.parents}:
            del sys.modules[name]
    _added_folders.add(folder)
    others = [each for each in sys.path if Path(each) in _added_folders - {folder}]
    sys.path[:] = [*(each for each in sys.path if Path(each) not in _added_folders), str(folder)]
    sys.path += others
