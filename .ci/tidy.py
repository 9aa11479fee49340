"""Runs clang-tidy over a build's compile commands, and skips what passed before with the same content."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "keyturn-tidy"
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-Wno-unknown-warning-option"]


class Unit(TypedDict):
    directory: str
    command: str
    file: str


def output_of(command: list[str], folder: str | Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def generate_headers(build: Path) -> None:
    """Sources include what moc and uic write. The build's own targets for that would first compile every library."""
    for settings in build.glob("**/AutogenInfo.json"):
        output_of(["cmake", "-E", "cmake_autogen", str(settings), "Debug"], build)


def inputs_of(unit: Unit) -> list[Path]:
    arguments = shlex.split(unit["command"])
    rule = output_of([*arguments[: arguments.index("-o")], "-M", unit["file"]], unit["directory"])
    return [Path(unit["directory"], name).resolve() for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def check(unit: Unit, build: Path, tool_identity: str) -> str:
    """Gives the findings, or nothing if the unit is clean."""
    inputs = inputs_of(unit)
    if not any(path.is_relative_to(ROOT) and not path.is_relative_to(build) for path in inputs):
        return ""
    # Without the checkout's own path, so that another clone finds the same results.
    key = hashlib.sha256((tool_identity + unit["command"]).replace(str(ROOT), "").encode())
    for path in inputs:
        key.update(path.read_bytes().replace(bytes(ROOT), b""))
    passed = CACHE / key.hexdigest()
    if passed.exists():
        return ""
    result = subprocess.run([*TIDY, "-p", str(build), unit["file"]], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return result.stdout + result.stderr or f"clang-tidy failed on {unit['file']}\n"
    passed.touch()
    return ""


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    generate_headers(build)
    CACHE.mkdir(parents=True, exist_ok=True)
    tool_identity = output_of([TIDY[0], "--version"]) + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    units: list[Unit] = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    units = [unit for unit in units if not re.search(r"/(qrc_\w+|mocs_compilation)\.cpp$", unit["file"])]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        findings = [found for found in pool.map(lambda unit: check(unit, build, tool_identity), units) if found]
    print("".join(findings) + f"clang-tidy: {len(units)} units, {len(findings)} with findings")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
