"""The script that PyInstaller turns into the program."""

from rumpus.cli.bundled import main

main()
