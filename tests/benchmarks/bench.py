"""Time every command of rondo-cli but `get`, then run the benchmark programs in build/bench.

A command runs on a small input (3 minutes of play), a full match, and ten times that. A season has 38 or 380 small
matches, and season-full has 38 full ones. Each row gives the quickest of up to three whole processes, with the input in
the page cache:
  x base   the time over that of md5sum on the same input, in the same run: one thread that only looks at each byte
  growth   time and memory over those for a tenth of the input
  x other  with --against, the time over that of the other program, where it can do the same

NAMEs choose rows by how their names start, and sizes: `./run bench detect export full`, `./run bench bench_video`.
"commands" stands for all rows but the programs.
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
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import bench_inputs as inputs

SIZES = ("small", "full", "tenfold")
SECONDS = dict(zip(SIZES, (1, 10, 100)))
ENOUGH_SECONDS = 1.0  # a row that has taken this long is not repeated


@dataclass(frozen=True)
class Case:
    name: str
    call: str  # {in} stands for the input, {out} for an empty folder and {seconds} for 1, 10 or 100 by the size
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


def of_one_size(name: str, call: str, make: Callable[[], Path], size: str = "full") -> Case:
    return Case(name, call, lambda _: make(), (size,))


def reading_cases() -> Iterator[Case]:
    yield Case("start", "--version", None, ("small",))
    yield Case("start-media", "report --help", None, ("small",))
    yield Case("info-plain", "info {in}", inputs.tracking)
    yield Case("info-club-names", "info {in}", inputs.typed_tracking)
    if inputs.FULL_MATCH_TOOL.exists():
        for name in ("metrica", "tracab", "sportec", "secondspectrum"):
            yield of_one_size(f"info-{name}", "info {in}", lambda name=name: inputs.full_match() / name)
    yield Case("info-gps", "info {in}", inputs.vests, SIZES[:2])  # tenfold is past the limit of 12 hours
    for name in ("pff-csv", "secondspectrum-api"):
        yield Case(f"info-{name}", "info {in}", partial(inputs.other_layout, name), SIZES[:2])
    for name in inputs.EVENT_SAMPLES if inputs.SHARED.exists() else ():
        yield of_one_size(f"info-{name}", "info {in}", partial(inputs.event_sample, name))


def match_cases() -> Iterator[Case]:
    calls_by_input: dict[Callable[[str], Path], dict[str, str]] = {
        inputs.tracking: {
            "import": "import {in} --out {out}/match.rondo",
            "detect": "detect {in} --out {out}/events.csv",
            "xg-predict": "xg predict {in} --out {out}/shots.csv",
            "stats": "stats {in} --by player --out {out}/players.csv",
            "report": "report {in} --out {out}/report.pdf",
        },
        inputs.labelled: {
            "align": "align {in} --out {out}/events.csv",
            "evaluate": "evaluate {in}",
            "train": "train {in} --out {out}/model",
            "train-classic": "train {in} --method classic --out {out}/model",
        },
        inputs.project: {
            "reopen": "info {in}",
            "convert": "convert {in} --out {out}/tracking.csv",
            **{f"export-{name}": f"export {{in}} --format {name} --out {{out}}/events"
               for name in ("csv", "sportscode", "json", "spadl", "cdf")},
            "export-tactics": "export {in} --source measured --out {out}/tactics.xml",
            "xg-open": "xg predict {in} --model open --out {out}/shots.csv",
            "stats-filtered": "stats {in} --phase counter_attack --min-threat 0.01 --out {out}/teams.csv",
            "report-brief": "report {in} --brief --out {out}/brief.pdf",
            "space": "space {in} --at 1:60 --out {out}/space.csv",
            "space-picture": "space {in} --at 1:60 --out {out}/space.png",
            "salvage": "import {in} --salvage --out {out}/match.rondo",
            "pack": "pack {in} --out {out}/packed",
        },
        inputs.colleagues: {
            "merge": "merge {in}/mine.rondo {in}/theirs.csv --out {out}/both.rondo",
            "merge-sportscode": "merge {in}/mine.rondo {in}/theirs.xml --out {out}/both.rondo",
            "agree": "agree {in}/mine.rondo {in}/theirs.csv",
        },
    }
    for make, calls in calls_by_input.items():
        yield from (Case(name, call, make) for name, call in calls.items())
    yield of_one_size("xg-train", "xg train {in} --out {out}/model", inputs.shots)
    yield of_one_size("xg-evaluate", "xg evaluate {in}", inputs.shots)


def video_cases() -> Iterator[Case]:
    yield Case("demo", "demo --out {out}", None, ("small",))
    yield Case("import-video", "import {in} --out {out}/match.rondo", inputs.recording)
    one_clip = "clips {in}/demo.rondo --type pass --period 1 --restart-itself --set-piece kick_off --lead 0 --lag 3"
    for name, call in {
        "frame": "frame {in}/demo.mp4 --at 100 --out {out}/frame.png",
        "pack-video": "pack {in}/demo.rondo --out {out}/packed",
        "clips": "clips {in}/demo.rondo --type shot --out {out}/reel.mp4",
        "clips-layers": one_clip + " --view both --layers pitch_control,unit_lines --out {out}/reel.mp4",
        "clips-page": one_clip + " --phone --split page --out {out}/page",
    }.items():
        yield of_one_size(name, call, inputs.demo, "small")
    if inputs.SHARED.exists():
        yield Case("locate", "locate {in}/video.mp4 --marks {in}/marks.csv --marked-at 0 --pixels {in}/pixels.csv "
                   "--at {seconds} --out {out}/places.csv", lambda _: inputs.marked_video(), SIZES[:2])


def season_cases() -> Iterator[Case]:
    for command in ("detect", "xg predict"):
        yield Case(f"season-{command.split()[0]}", command + " {in} --out {out}/", season_of, SIZES[1:])
    yield Case("season-up-to-date", "detect {in} --out {out}/", season_of, SIZES[1:], warm=True)
    yield Case("season-report", "report {in} --out {out}/", season_of, ("full",))
    yield of_one_size("season-full-report", "report {in} --out {out}/", lambda: inputs.season(38, "full"))
    yield Case("season-stats", "stats {in} --out {out}/teams.csv", season_of, SIZES[1:])
    yield Case("season-stats-cached", "stats {in} --out {out}/teams.csv", season_of, SIZES[1:], warm=True)
    for name, call in {
        "season-wyscout": "stats {in} --by team --out {out}/table.csv",
        "season-opposition": "report {in} --kind opposition --team Arsenal --last 5 --out {out}/report.pdf",
        "season-threat": "threat train {in} --out {out}/model",
    }.items() if inputs.SHARED.exists() else ():
        yield of_one_size(name, call, inputs.wyscout_season, "tenfold")


def cases() -> list[Case]:
    return [*reading_cases(), *match_cases(), *video_cases(), *season_cases()]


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


def run_case(program: Path, case: Case, path: Path | None, size: str) -> Cost:
    with tempfile.TemporaryDirectory(dir=inputs.INPUTS.parent) as out:
        home = [f"XDG_{kind}_HOME={Path(out).resolve() / '.home'}" for kind in ("CACHE", "CONFIG", "DATA")]
        words = (word.format_map({"in": path, "out": out, "seconds": SECONDS[size]}) for word in case.call.split())
        command = ["env", *home, program, *words]
        if case.warm:
            cost_of(command)
        return cost_of(command)


def print_rows(case: Case, sizes: list[str], other: Path | None) -> None:
    costs: dict[str, Cost] = {}
    for size in sizes:
        path = case.input(size) if case.input else None
        base = baseline(path)
        cost = costs[size] = quickest(partial(run_case, inputs.CLI, case, path, size))
        tenth = costs.get("full") if size == "tenfold" else None
        growth = f"{cost.seconds / tenth.seconds:.1f}, {cost.megabytes / tenth.megabytes:.1f}" if tenth else ""
        against = ""
        if other:
            with suppress(subprocess.CalledProcessError):
                against = f"{cost.seconds / quickest(partial(run_case, other, case, path, size)).seconds:9.2f}"
        print(f"{case.name:24}{size:8}{cost.seconds:9.3f}{cost.cpu_seconds:9.2f}{cost.megabytes:9.0f}"
              f"{cost.seconds / base.seconds:9.1f}{growth:>12}{against}", flush=True)


def main() -> int:
    programs = sorted(inputs.INPUTS.parent.glob("bench_*"))
    known = [case.name for case in cases()] + [program.name for program in programs]
    parser = argparse.ArgumentParser("./run bench", description=__doc__, epilog="names: " + " ".join([*SIZES, *known]),
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--against", type=Path, metavar="PROGRAM", help="the rondo-cli of another release")
    arguments = parser.parse_args()
    names: list[str] = arguments.names
    if "commands" in names:
        names = [*(name for name in names if name != "commands"), *(case.name for case in cases())]
    sizes = [name for name in names if name in SIZES] or SIZES
    starts = tuple(name for name in names if name not in SIZES) or ("",)
    for start in starts:
        if not any(name.startswith(start) for name in known):
            parser.error(f"nothing is named {start}")

    failed: list[str] = []
    print(f"{'command':24}{'input':8}{'time s':>9}{'CPU s':>9}{'peak MB':>9}{'x base':>9}{'growth':>12}"
          f"{'x other' if arguments.against else '':>9}", flush=True)
    for case in cases():
        try:
            if case.name.startswith(starts):
                print_rows(case, [size for size in case.sizes if size in sizes], arguments.against)
        except subprocess.CalledProcessError as error:
            print(f"{case.name}: {error.stderr or error}", flush=True)
            failed.append(case.name)
    for program in programs:
        if program.name.startswith(starts):
            print(f"\n== {program.name}", flush=True)
            settings = {"RONDO_FULL_MATCH": str(inputs.full_match()), "QT_QPA_PLATFORM": "offscreen"}
            if inputs.SHARED.exists():
                settings["RONDO_SHARED"] = str(inputs.SHARED)
                settings["RONDO_WYSCOUT"] = str(inputs.SHARED / "data" / "wyscout")
            if subprocess.run([program, "--benchmark_min_time=0.1"], env=os.environ | settings, check=False).returncode:
                failed.append(program.name)
    if failed:
        print("Failed:", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
