"""Windows' Python under Wine. It is evidence of how Rumpus does on Windows, and no test there."""

import os
import shutil
import subprocess

from platformdirs import user_cache_path

HOME = user_cache_path("rumpus-tests") / "wine"
"""Outside the checkout, since Wine links to the whole disk and Biome would follow."""
PYTHON = HOME / "python/python.exe"
WINE = "bash", "-c", 'exec wine "$@" < <(:) 2> >(cat >&2)', "wine"
"""Windows' Python starts under it only if its standard streams are pipes."""
_RANDOM_NUMBERS = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, (ULONG)size);
}
"""
"""The one function of bcryptprimitives.dll, which Wine 8 lacks and Rust's extensions need."""


def as_windows_has_it(path):
    return "Z:" + str(path).replace("/", "\\")


def environment(has_python=True):
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    ours |= {"WINEPREFIX": str(HOME / "prefix"), "WINEDEBUG": "-all", "PYTHONUTF8": "1"}
    ours["WINEDLLOVERRIDES"] = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe="
    if has_python:
        folders = PYTHON.parent, PYTHON.parent / "Library/bin"
        ours["WINEPATH"] = ";".join(map(as_windows_has_it, folders))
    return ours


def run(*command, has_python=True, **options):
    """What it printed."""
    options |= {"env": environment(has_python), "capture_output": True, "errors": "replace"}
    result = subprocess.run([*WINE, *command], check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def set_up():
    """It is done only once."""
    if (done := HOME / "done").exists():
        return
    wanted = "--platform", "win-64", "--channel", "conda-forge", "python=3.12", "pip"
    subprocess.run(["micromamba", "create", "-qy", "--prefix", PYTHON.parent, *wanted], check=True)
    (PYTHON.parent / "DLLs/_wmi.pyd").unlink()  # It hangs under Wine.
    run("winecfg", "/v", "win10")
    system = HOME / "prefix/drive_c/windows/system32"
    shutil.copy(PYTHON.parent / "ucrtbase.dll", system)  # Wine's own lacks some of NumPy's needs.
    library = system / "bcryptprimitives.dll"
    compiler = "x86_64-w64-mingw32-gcc", "-shared", "-x", "c", "-", "-ladvapi32", "-o", library
    subprocess.run(compiler, input=_RANDOM_NUMBERS, text=True, check=True)
    done.touch()
