"""A project to measure on, and the timing of commands."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent
Word = str | Path | int


def output_of(*words: Word, cwd: Path | None = None) -> str:
    done = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, text=True,
                          errors="replace")
    if done.returncode != 0:
        sys.exit(f"error: {words} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def seconds_of(*words: Word, cwd: Path | None = None) -> float:
    start = time.perf_counter()
    output_of(*words, cwd=cwd)
    return time.perf_counter() - start


def median_seconds(runs: int, *words: Word) -> float:
    return statistics.median(seconds_of(*words) for _ in range(runs))


@dataclass
class Subject:
    home: Path
    jobs: int

    @staticmethod
    def fetch(name: str, folder: Path, jobs: int) -> "Subject":
        subject = Subject(folder / Path(name).resolve().name, jobs)
        if not subject.source.exists():
            partial = subject.home / "partial"
            shutil.rmtree(partial, ignore_errors=True)
            if "/" in name:
                shutil.copytree(name, partial, symlinks=True)
            else:
                options = output_of(SCRIPTS / "get-subject", name, partial).split()
                (partial / "evomut.toml").write_text(f"[cmake]\noptions = {json.dumps(options)}\n")
            partial.rename(subject.source)
        os.environ["XDG_CACHE_HOME"] = str(subject.home / "cache")
        return subject

    @property
    def source(self) -> Path:
        return self.home / "source"

    @property
    def out(self) -> Path:
        return self.source / "evomut-out"

    def say(self, text: str) -> None:
        print(f"{self.home.name}: {text}", flush=True)

    def forget_results(self) -> None:
        shutil.rmtree(self.out, ignore_errors=True)

    def forget_all(self) -> None:
        self.forget_results()
        shutil.rmtree(self.home / "cache", ignore_errors=True)

    def test(self, *options: Word) -> float:
        return seconds_of("evomut", "test", self.source, "--jobs", self.jobs, *options)

    def prepare(self, *options: Word) -> float:
        """Copies, scans, builds and probes, and runs no mutant."""
        return self.test("--max-time", "0.001s", *options)

    def statuses(self) -> dict[str, str]:
        files = json.loads((self.out / "report.json").read_text())["files"].values()
        return {mutant["id"]: mutant["status"] for file in files for mutant in file["mutants"]}

    def build_copy(self, name: str, *options: str) -> float:
        """Builds a copy of its own, since tests may write in the source."""
        copy = self.home / name
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.source, copy / "source", symlinks=True,
                        ignore=shutil.ignore_patterns("evomut-out"))
        settings = self.source / "evomut.toml"
        own = tomllib.loads(settings.read_text()).get("cmake", {}) if settings.exists() else {}
        return (seconds_of("cmake", "-S", "source", "-B", "build", "-G", "Ninja",
                           "-DCMAKE_BUILD_TYPE=Debug", *own.get("options", []), *options, cwd=copy)
                + seconds_of("ninja", "-C", "build", "-j", self.jobs, cwd=copy))

    def ctest_seconds(self) -> float:
        """One plain serial run: the median of as many as fit into three seconds."""
        build = self.home / "plain/build"
        if not build.exists():
            self.build_copy("plain")
        first = seconds_of("ctest", "--test-dir", build)
        return median_seconds(max(1, round(3 / first)), "ctest", "--test-dir", build)
