#!/usr/bin/env python3
"""Runs clang-tidy on source files, many to a unit. Usage: tidy.py BUILD_FOLDER FILE...

Qt's headers take ten times as long to parse as one of our files, so a unit pays for them once. The files are joined,
not included, because some checks look only at the main file. One that clashes with the others is checked apart.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LINES_IN_A_UNIT = 3000
PRIVATE_PART = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.M | re.S)
DECLARED_NAME = re.compile(r"^(?!using enum|using namespace)(?=[\w\[])[^(={;\n]*?(\w+)(?:\(| =| \{|\{|;| : )", re.M)
# Nothing is linked, so neither a test's main function nor its moc output is needed.
FOR_THE_LINKER = re.compile(r'QTEST_\w*MAIN\(|#include ".*\.moc"')


class Source:
    def __init__(self, name, commands):
        self.path = Path(name).resolve()
        self.folder = Path(name).parts[0]
        self.flags = commands[self.path]
        text = self.path.read_text(encoding="utf-8")
        self.lines = text.removesuffix("\n").split("\n")
        self.private_names = {name for part in PRIVATE_PART.findall(text) for name in DECLARED_NAME.findall(part)}


def read_flags(build):
    """The flags of each file, without the compiler, the input and the output."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        commands[Path(entry["file"]).resolve()] = words[1 : words.index("-o")]
    return commands


def pack(sources):
    units = []
    for source in sources:
        for unit in units:
            has_room = sum(len(other.lines) for other in unit) + len(source.lines) <= LINES_IN_A_UNIT
            clashes = any(other.private_names & source.private_names for other in unit)
            if unit[0].folder == source.folder and has_room and not clashes:
                unit.append(source)
                break
        else:
            units.append([source])
    return units


def joined(unit):
    """The unit's lines, and for each the source and the line number that it came from."""
    lines, origins, included = [], [], set()
    for source in unit:
        # Each is dropped once, so that a header which one file includes twice is still reported.
        to_drop = set(included)
        for number, line in enumerate(source.lines, 1):
            lines.append("" if line in to_drop or FOR_THE_LINKER.match(line) else line)
            origins.append((source, number))
            to_drop.discard(line)
            if line.startswith("#include "):
                included.add(line)
    return lines, origins


def check(unit, build):
    """What clang-tidy has to say of the unit; empty if it is clean."""
    lines, origins = joined(unit)
    flags = dict.fromkeys(flag for source in unit for flag in source.flags)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=build, suffix=".cpp") as file:
        file.write("\n".join(lines) + "\n")
        file.flush()
        command = ["clang-tidy-22", "--quiet", file.name, "--", *flags, "-Wno-error", "-fno-caret-diagnostics"]
        result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    if result.returncode == 0:
        return ""
    place = re.escape(file.name) + r":(\d+)"
    if "[clang-diagnostic-error]" in result.stdout and len(unit) > 1:
        blamed = {origins[int(line) - 1][0] for line in re.findall(place + r":\d+: error", result.stdout)}
        apart = [source for source in unit if source in blamed]
        if len(apart) in (0, len(unit)):
            apart = unit[len(unit) // 2 :]
        return check([source for source in unit if source not in apart], build) + check(apart, build)

    def real_place(match):
        source, number = origins[int(match[1]) - 1]
        return f"{source.path}:{number}"

    return re.sub(place, real_place, result.stdout) or f"clang-tidy failed on {unit[0].path} or a file after it.\n"


def main():
    build = Path(sys.argv[1]).resolve()
    commands = read_flags(build)
    units = pack([Source(name, commands) for name in sys.argv[2:]])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        findings = "".join(pool.map(lambda unit: check(unit, build), units))
    print(findings, end="")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
