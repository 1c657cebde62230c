"""Runs an installed Mull on a subject whose tests are one program, tuned as an expert would."""

import json
import math
import os
from pathlib import Path

from .rows import WholeRun
from .subject import Subject, output_of, seconds_of

SETTINGS = """mutators: [cxx_all]
excludePaths: ['.*/test/.*', '.*test[.]cpp', '^/usr/.*']
quiet: true
"""


def compare(subject: Subject, prefix: Path, ours: WholeRun) -> None:
    settings = subject.home / "mull.yml"
    settings.write_text(SETTINGS)
    os.environ["MULL_CONFIG"] = str(settings)
    flags = (f"-fpass-plugin={prefix}/lib/mull-ir-frontend-19 -grecord-command-line "
             "-fprofile-instr-generate -fcoverage-mapping")
    seconds = subject.build_copy("mull", "-DCMAKE_C_COMPILER=clang-19",
                                 "-DCMAKE_CXX_COMPILER=clang++-19", f"-DCMAKE_CXX_FLAGS={flags}")

    build = subject.home / "mull/build"
    [test] = json.loads(output_of("ctest", "--show-only=json-v1", cwd=build))["tests"]
    [program] = test["command"]
    folder = Path({one["name"]: one["value"] for one in test["properties"]}["WORKING_DIRECTORY"])
    # Mull's programs look each mutant up in the environment, so the emptier that is, the faster.
    bare = ["env", "--ignore-environment", f"MULL_CONFIG={settings}", "GTEST_FAIL_FAST=1"]
    baseline = seconds_of(*bare, f"LLVM_PROFILE_FILE={build}/raw", program, cwd=folder)
    seconds += baseline
    seconds += seconds_of("llvm-profdata-19", "merge", "raw", "-o", "coverage", cwd=build)
    seconds += seconds_of(
        *bare, "LLVM_PROFILE_FILE=/dev/null", prefix / "bin/mull-runner-19", "--no-output",
        "--workers", subject.jobs, "--allow-surviving", "--coverage-info", build / "coverage",
        "--reporters=Elements", "--report-dir", build, "--report-name=report",
        "--test-program=/usr/bin/prlimit", program, "--", f"--cpu={math.ceil(3 * baseline)}",
        f"--as={4 << 30}", program, cwd=folder)

    files = json.loads((build / "report.json").read_text())["files"].values()
    mutants = sum(len(file["mutants"]) for file in files)
    subject.say(f"Mull takes {seconds:.0f} s for {mutants} mutants; we have "
                f"{ours.mutants / ours.seconds / (mutants / seconds):.1f} times its rate, "
                f"in {ours.seconds / seconds:.2f} of its time")
