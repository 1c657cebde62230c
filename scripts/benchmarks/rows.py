"""The measurements on one subject."""

import csv
import shutil
from dataclasses import dataclass

from .subject import Subject, Word, median_seconds, output_of, seconds_of

CLASSES = {"Killed": "noticed", "Timeout": "noticed", "CompileError": "invalid"}


@dataclass
class WholeRun:
    mutants: int
    seconds: float


def sampled(sample: int | None) -> list[Word]:
    return ["--sample", sample] if sample else []


def whole_run(subject: Subject, sample: int | None) -> WholeRun:
    """A cold run with default settings, against a tool that runs the suite once per mutant."""
    ctest = subject.ctest_seconds()
    subject.forget_all()
    seconds = subject.prepare() if sample else subject.test()
    mutants = len(subject.statuses())
    if sample:
        subject.say(f"{seconds:.1f} s before the first mutant; the rest is from {sample} of them")
        seconds += subject.test("--sample", sample) * mutants / len(subject.statuses())
    ctest = (ctest + subject.ctest_seconds()) / 2
    subject.say(f"{mutants} mutants in {seconds:.0f} s on {subject.jobs} workers; "
                f"ctest {ctest:.3f} s; cost {seconds * subject.jobs / (mutants * ctest):.2f}")
    return WholeRun(mutants, seconds)


def cost(subject: Subject, sample: int | None) -> None:
    whole_run(subject, sample)


def against_plain(subject: Subject, sample: int | None, *options: Word) -> None:
    """The same mutants both ways, each after its own first build."""
    options += tuple(sampled(sample))
    seconds, verdicts = [], []
    for way in [(), ("--plain",)]:
        subject.forget_results()
        subject.prepare(*options, *way)
        seconds.append(subject.test(*options, *way))
        verdicts.append({mutant: CLASSES.get(status, "unnoticed")
                         for mutant, status in subject.statuses().items()})
    differing = sorted(mutant for mutant, _ in verdicts[0].items() - verdicts[1].items())
    subject.say(f"{len(verdicts[0])} mutants in {seconds[0]:.0f} s, and {seconds[1]:.0f} s with "
                f"--plain: {seconds[1] / seconds[0]:.1f} times the rate; differing: {differing}")


def declaration(subject: Subject, sample: int | None) -> None:
    against_plain(subject, sample, "--operators", "declaration")


def search(subject: Subject, sample: int | None) -> None:
    """A random search through the adapter, and then its mutants in one command."""
    subject.prepare("--operators", "all")
    subject.forget_results()
    searched = seconds_of("evomut-gamera", "run", subject.source, "--strategy", "random",
                          "--stop-mutants", sample or "30%")
    output_of("evomut", "report", subject.source)
    only = [word for mutant in subject.statuses() for word in ("--only", mutant)]
    subject.forget_results()
    direct = subject.test("--matrix", "--operators", "all", *only)
    subject.say(f"a search of {len(only) // 2} mutants takes {searched:.1f} s, and --matrix "
                f"{direct:.1f} s: {searched / direct:.2f} times")


def build(subject: Subject, _sample: int | None) -> None:
    plain = subject.build_copy("plain")
    subject.forget_all()
    ours = subject.prepare()
    subject.say(f"copy, scan, instrumented build and probe take {ours:.1f} s, and a plain build "
                f"{plain:.1f} s: {ours / plain:.2f} times")


def verbs(subject: Subject, sample: int | None) -> None:
    """Each on a warm cache. Without a sample, it uses the results that `cost` has left."""
    chosen = sampled(sample)
    subject.test(*chosen)
    subject.say(f"with {len(subject.statuses())} mutants: test again {subject.test(*chosen):.2f} s")
    for program, verb in [("evomut", "report"), ("evomut", "list"), ("evomut-adapter", "analyze")]:
        subject.say(f"{verb} {median_seconds(3, program, verb, subject.source):.2f} s")

    empty = subject.home / "empty"
    empty.with_suffix(".cpp").write_text("#include <iostream>\nint main() {}\n")
    output_of("c++", "-O2", empty.with_suffix(".cpp"), "-o", empty)
    times = subject.home / "times.csv"
    output_of("hyperfine", "--shell=none", "--warmup=20", "--runs=200", "--export-csv", times,
              "./empty", f"'{shutil.which('evomut-adapter')}' apply source ROR 1 1",
              cwd=subject.home)
    table = csv.DictReader(times.read_text().splitlines())
    nothing, apply = (float(row["median"]) for row in table)
    subject.say(f"apply {apply * 1000:.1f} ms: {apply / nothing:.1f} times an empty C++ program")
