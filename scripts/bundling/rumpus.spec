# PyInstaller's recipe. scripts/bundle runs it.
import json
import pkgutil
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[
        *collect_submodules("rumpus", on_error="ignore"),
        *collect_submodules("chardet"),
        *collect_submodules("wakepy"),
        # These are imported by name, or from compiled code.
        *("anyio._backends._asyncio", "distributed", "matplotlib.figure"),
        *(each.name for each in pkgutil.iter_modules() if each.name.endswith("__mypyc")),
        *collect_submodules("openskill"),
    ],
    datas=[
        *collect_data_files("rumpus"),
        # Alembic runs these as files.
        *collect_data_files("rumpus.store", include_py_files=True, subdir="migrations"),
        *collect_data_files("chardet"),
        *copy_metadata("rumpus", recursive=True),
    ],
    # The kernels' cache is named by a hash of their source.
    module_collection_mode={"rumpus": "pyz+py"},
    hooksconfig={"matplotlib": {"backends": ["Agg", "PDF", "SVG"]}},
    excludes=["readline", "setuptools", "tkinter", "PIL._avif", "PIL.ImageTk"],
    noarchive=False,
)


def is_wanted(name):
    """Of Babel's 30 MB of languages, only the one that the catalogues are in."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem.partition("_")[0] in ("en", "root")


datas = [each for each in analysis.datas if is_wanted(each[0])]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="rumpus",
    upx=False,
    icon=next(source for name, source, _ in datas if name.endswith("icon-512.png")),
)
COLLECT(program, analysis.binaries, datas, name="Rumpus", upx=False)
sources = [source for _, source, kind in analysis.binaries if kind != "SYMLINK"]
Path(workpath, "binaries.json").write_text(json.dumps(sources))
