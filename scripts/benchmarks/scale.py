"""A generated project, and one of ten times its size."""

import os
import subprocess
import sys
import time
from pathlib import Path

from .subject import Subject

FUNCTIONS_PER_FILE = 50
MUTANTS_PER_FUNCTION = 20
BUILD = """cmake_minimum_required(VERSION 3.20)
project(generated CXX)
enable_testing()
file(GLOB sources src/*.cpp)
add_library(parts ${sources})
foreach(source IN LISTS sources)
  cmake_path(GET source STEM part)
  add_executable(${part} tests/${part}.cpp)
  target_link_libraries(${part} parts)
  add_test(NAME ${part} COMMAND ${part})
endforeach()
"""


def generate(root: Path, mutants: int) -> None:
    for folder in ("src", "tests"):
        (root / folder).mkdir(parents=True, exist_ok=True)
    (root / "CMakeLists.txt").write_text(BUILD)
    for part in range(mutants // (FUNCTIONS_PER_FILE * MUTANTS_PER_FUNCTION)):
        code, checks = "", ""
        for number in range(1, FUNCTIONS_PER_FILE + 1):
            name = f"sum_{part}_{number}"
            code += (f"int {name}(int n) {{\n  int sum = {number};\n"
                     "  for (int i = 0; i < n; ++i) sum = sum + i * 2;\n  return sum;\n}\n")
            checks += f"  int {name}(int);\n  if ({name}(4) != {number + 12}) return 1;\n"
        (root / f"src/part{part}.cpp").write_text(code)
        (root / f"tests/part{part}.cpp").write_text(f"int main() {{\n{checks}}}\n")


def peak_megabytes(process: int) -> float:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


def measure(folder: Path, jobs: int, mutants: int) -> None:
    times = []
    for size in (mutants, 10 * mutants):
        subject = Subject(folder / f"generated-{size}", jobs)
        generate(subject.source, size)
        subject.forget_all()
        start, peak = time.perf_counter(), 0.0
        run = subprocess.Popen(["evomut", "test", subject.source, f"--jobs={jobs}"],
                               env=os.environ | {"XDG_CACHE_HOME": str(subject.home / "cache")},
                               stdout=subprocess.DEVNULL)
        while run.poll() is None:
            peak = max(peak, peak_megabytes(run.pid))
            time.sleep(0.02)
        times.append(time.perf_counter() - start)
        if run.returncode != 0:
            sys.exit(run.returncode)
        subject.say(f"{len(subject.statuses())} mutants in {times[-1]:.0f} s and {peak:.0f} MB")
    print(f"ten times the mutants take {times[1] / times[0]:.1f} times as long")
