"""Time every command of rondo-cli but `get`, then run the benchmark programs in build/bench.

A command runs on a small input (3 minutes of play), a full match, and ten times that; a season has 38 or 380 small
matches, or for season-full 380 full ones. Each row gives the quickest of up to three whole processes, with the input in the page cache:
  x base   the time over that of md5sum on the same input, in the same run: one thread that only looks at each byte
  growth   time and memory over those for a tenth of the input

NAMEs choose rows by how their names start, and sizes: `./run bench detect export full`, `./run bench bench_video`.
RONDO_FULL_MATCH may name a folder that shared/tools/full-match has already filled.
Inputs are kept in build/bench/inputs; remove that folder to have them made afresh.
"""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import bench_inputs as inputs

SIZES = ("small", "full", "tenfold")
ENOUGH_SECONDS = 3.0  # a row that has taken this long is not repeated


@dataclass(frozen=True)
class Case:
    name: str
    call: str  # {in} stands for the input and {out} for an empty folder
    input: Callable[[str], Path] | None
    sizes: tuple[str, ...] = SIZES
    warm: bool = False  # time the second call on the same {out}


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def season_of(size: str) -> Path:
    return inputs.season(380 if size == "tenfold" else 38)


def cases() -> Iterator[Case]:
    yield Case("start", "--version", None, ("small",))
    yield Case("info-plain", "info {in}", inputs.tracking)
    if inputs.FULL_MATCH_TOOL.exists():
        for name in ("metrica", "tracab", "sportec", "secondspectrum"):
            yield Case(f"info-{name}", "info {in}", lambda _, name=name: inputs.full_match() / name, ("full",))
    yield Case("info-gps", "info {in}", inputs.vests, SIZES[:2])
    for name in ("pff-csv", "secondspectrum-api"):
        yield Case(f"info-{name}", "info {in}", lambda _, name=name: inputs.other_layout(name), ("full",))
    if inputs.SHARED.exists():
        for name in inputs.EVENT_SAMPLES:
            yield Case(f"info-{name}", "info {in}", lambda _, name=name: inputs.event_sample(name), ("full",))
        yield Case("season-wyscout", "stats {in} --by team --out {out}/table.csv", lambda _: inputs.wyscout_season(),
                   ("tenfold",))
    yield Case("import", "import {in} --out {out}/match.rondo", inputs.tracking)
    yield Case("reopen", "info {in}", inputs.project)
    yield Case("convert", "convert {in} --out {out}/tracking.csv", inputs.project)
    yield Case("detect", "detect {in} --out {out}/events.csv", inputs.tracking)
    yield Case("align", "align {in} --out {out}/events.csv", inputs.labelled)
    yield Case("evaluate", "evaluate {in}", inputs.labelled)
    yield Case("train", "train {in} --out {out}/model", inputs.labelled)
    yield Case("train-classic", "train {in} --method classic --out {out}/model", inputs.labelled)
    for name in ("csv", "sportscode", "json", "spadl", "cdf"):
        yield Case(f"export-{name}", f"export {{in}} --format {name} --out {{out}}/events", inputs.project)
    yield Case("xg-predict", "xg predict {in} --out {out}/shots.csv", inputs.tracking)
    yield Case("xg-train", "xg train {in} --out {out}/model", lambda _: inputs.shots(), ("full",))
    yield Case("xg-evaluate", "xg evaluate {in}", lambda _: inputs.shots(), ("full",))
    yield Case("stats", "stats {in} --by player --out {out}/players.csv", inputs.tracking)
    yield Case("report", "report {in} --out {out}/report.pdf", inputs.tracking)
    yield Case("report-brief", "report {in} --brief --out {out}/brief.pdf", inputs.tracking)
    yield Case("space", "space {in} --at 1:60 --team home --out {out}/space.csv", inputs.tracking)
    yield Case("demo", "demo --out {out}", None, ("small",))
    yield Case("frame", "frame {in} --at 300 --out {out}/frame.png", lambda _: inputs.demo() / "demo.mp4", ("small",))
    yield Case("clips-layers", "clips {in}/demo.rondo --type shot --view pitch --layers pitch_control,unit_lines "
               "--out {out}/reel.mp4", lambda _: inputs.demo(), ("small",))
    yield Case("clips", "clips {in}/demo.rondo --type shot --out {out}/reel.mp4", lambda _: inputs.demo(), ("small",))
    for command in ("detect", "report", "xg predict"):
        yield Case(f"season-{command.split()[0]}", command + " {in} --out {out}/", season_of, SIZES[1:])
    yield Case("season-full-report", "report {in} --out {out}/", lambda _: inputs.season(380, "full"), ("tenfold",))
    yield Case("season-stats", "stats {in} --out {out}/teams.csv", season_of, SIZES[1:])
    yield Case("season-stats-cached", "stats {in} --out {out}/teams.csv", season_of, SIZES[1:], warm=True)
    yield Case("season-up-to-date", "detect {in} --out {out}/", season_of, SIZES[1:], warm=True)


def cost_of(command: Sequence[str | Path]) -> Cost:
    # GNU time, because a child of this process would inherit its peak memory.
    with tempfile.NamedTemporaryFile("r") as usage:
        start = time.perf_counter()
        subprocess.run(["time", "-o", usage.name, "-f", "%U %S %M", *command], check=True, text=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        seconds = time.perf_counter() - start
        user, system, kibibytes = map(float, usage.read().split())
    return Cost(seconds, user + system, kibibytes * 1024 / 1e6)


def quickest(attempt: Callable[[], Cost]) -> Cost:
    costs = [attempt()]
    while len(costs) < 3 and sum(cost.seconds for cost in costs) < ENOUGH_SECONDS:
        costs.append(attempt())
    return min(costs)


@cache
def baseline(path: Path | None) -> Cost:
    files = [file for file in [path, *path.rglob("*")] if file.is_file()] if path else [Path(os.devnull)]
    return quickest(lambda: cost_of(["md5sum", *files]))


def run_case(case: Case, path: Path | None) -> Cost:
    with tempfile.TemporaryDirectory(dir=inputs.INPUTS.parent) as out:
        cold_cache = ["env", f"XDG_CACHE_HOME={Path(out).resolve() / '.cache'}"]
        command = [*cold_cache, inputs.CLI, *(word.format_map({"in": path, "out": out}) for word in case.call.split())]
        if case.warm:
            cost_of(command)
        return cost_of(command)


def print_rows(case: Case, sizes: list[str]) -> None:
    costs: dict[str, Cost] = {}
    for size in sizes:
        path = case.input(size) if case.input else None
        base = baseline(path)
        cost = costs[size] = quickest(lambda: run_case(case, path))
        tenth = costs.get("full") if size == "tenfold" else None
        growth = f"{cost.seconds / tenth.seconds:.1f}, {cost.megabytes / tenth.megabytes:.1f}" if tenth else ""
        print(f"{case.name:24}{size:8}{cost.seconds:9.3f}{cost.cpu_seconds:9.2f}{cost.megabytes:9.0f}"
              f"{cost.seconds / base.seconds:9.1f}{growth:>12}", flush=True)


def main() -> int:
    programs = sorted(inputs.INPUTS.parent.glob("bench_*"))
    known = [case.name for case in cases()] + [program.name for program in programs]
    parser = argparse.ArgumentParser("./run bench", description=__doc__, epilog="names: " + " ".join([*SIZES, *known]),
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    names: list[str] = parser.parse_args().names
    sizes = [name for name in names if name in SIZES] or SIZES
    starts = tuple(name for name in names if name not in SIZES) or ("",)
    for start in starts:
        if not any(name.startswith(start) for name in known):
            parser.error(f"nothing is named {start}")

    failed: list[str] = []
    print(f"{'command':24}{'input':8}{'time s':>9}{'CPU s':>9}{'peak MB':>9}{'x base':>9}{'growth':>12}", flush=True)
    for case in cases():
        try:
            if case.name.startswith(starts):
                print_rows(case, [size for size in case.sizes if size in sizes])
        except subprocess.CalledProcessError as error:
            print(f"{case.name}: {error.stderr or error}", flush=True)
            failed.append(case.name)
    for program in programs:
        if program.name.startswith(starts):
            print(f"\n== {program.name}", flush=True)
            settings = {"RONDO_FULL_MATCH": str(inputs.full_match()), "QT_QPA_PLATFORM": "offscreen"}
            if inputs.SHARED.exists():
                settings["RONDO_WYSCOUT"] = str(inputs.SHARED / "data" / "wyscout")
            if subprocess.run([program], env=os.environ | settings, check=False).returncode:
                failed.append(program.name)
    if failed:
        print("Failed:", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
