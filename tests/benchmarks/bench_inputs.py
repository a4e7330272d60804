"""The inputs of bench.py. Each is made when it is first asked for, and kept below build/bench/inputs."""
import csv
import json
import lzma
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from itertools import groupby, takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/bin/rondo-cli"
INPUTS = ROOT / "build/bench/inputs"
SHARED = Path(os.environ.get("RONDO_SHARED", ROOT.parent / "shared"))
FULL_MATCH_TOOL = SHARED / "tools/full-match"
SMALL_SECONDS = 180
EVENT_SAMPLES = {
    "wyscout-v2": "events-wyscout/wyscout_events_v2.json.xz",
    "wyscout-v3": "events-wyscout/wyscout_events_v3.json.xz",
    "ma3-json": "events-ma3/statsperform_event_ma3.json.xz",
    "ma3-xml": "events-ma3/statsperform_event_ma3.xml.xz",
    "opta-f24": "events-opta/opta_f24.xml",
    "dfl-events": "events-sportec",
}


def made(name: str, make: Callable[[Path], None]) -> Path:
    """The folder of that name, which `make` fills unless an earlier run has finished it."""
    folder = INPUTS / name
    if not folder.exists():
        print(f"(making the input {name})", flush=True)
        draft = INPUTS / f"{name}.draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        make(draft)
        draft.rename(folder)
    return folder


def rondo(*arguments: str | Path) -> None:
    subprocess.run([CLI, *arguments], check=True, stderr=subprocess.DEVNULL)


def full_match() -> Path:
    """A folder with the same full match in a subfolder for each format; "plain" is always among them."""
    def make(folder: Path) -> None:
        if FULL_MATCH_TOOL.exists():
            subprocess.run([FULL_MATCH_TOOL, folder], check=True)
            return
        rondo("demo", "--no-video", "--minutes", "95", "--out", folder / "plain")
        for name in ("gold.csv", "demo.rondo"):
            (folder / "plain" / name).unlink()

    given = os.environ.get("RONDO_FULL_MATCH")
    return Path(given).resolve() if given else made("full-match", make)


def frames_of(rows: Iterator[str]) -> Iterator[tuple[str, float, list[str]]]:
    """Period, time, and the rest of each row."""
    for (period, time), cells in groupby((row.split(",", 2) for row in rows), key=lambda cells: cells[:2]):
        yield period, float(time), [rest for _, _, rest in cells]


def write_tracking(path: Path, size: str) -> None:
    """The full match as it is, its first minutes, or each of its periods played ten times over."""
    with open(full_match() / "plain/tracking.csv") as source, open(path, "w") as out:
        out.write(next(source))
        frames = frames_of(source)
        if size == "small":
            frames = takewhile(lambda frame: frame[1] < SMALL_SECONDS, frames)
        for period, group in groupby(frames, key=lambda frame: frame[0]):
            play = list(group)
            length = play[-1][1] + play[1][1] - 2 * play[0][1]
            for repeat in range(10 if size == "tenfold" else 1):
                for _, time, rests in play:
                    start = f"{period},{time + repeat * length:.3f},"
                    out.write(start + start.join(rests))


def tracking(size: str) -> Path:
    return made(f"{size}-tracking", lambda folder: write_tracking(folder / "tracking.csv", size)) / "tracking.csv"


def typed_tracking(size: str) -> Path:
    """The same as a spreadsheet saves it: in Windows-1252, with the clubs' names for home and away."""
    def make(folder: Path) -> None:
        home, away = (f",{club},".encode("cp1252") for club in ("Münster", "Köln"))
        with open(tracking(size), "rb") as source, open(folder / "tracking.csv", "wb") as out:
            while rows := source.read(1 << 24) + source.readline():
                out.write(rows.replace(b",home,", home).replace(b",away,", away))

    return made(f"{size}-typed", make) / "tracking.csv"


def vests(size: str) -> Path:
    """The home team in degrees at about 10 Hz, a file for each player, with 15 minutes between the halves."""
    def make(folder: Path) -> None:
        rows: dict[str, list[str]] = {}
        with open(tracking(size)) as source:
            next(source)
            for period, time, rests in frames_of(source):
                if round(time * 25) % 5 not in (0, 2):
                    continue
                seconds = 1_714_575_600 + (int(period) - 1) * 3800 + time
                for team, player, x, y, *_ in (rest.rstrip().split(",") for rest in rests):
                    if team == "home" and x:
                        place = f"{48 + float(y) / 111_190:.7f},{11 + float(x) / 74_625:.7f}"
                        rows.setdefault(player, []).append(f"{seconds:.2f},{place}\n")
        for player, lines in rows.items():
            (folder / f"vest-{player}.csv").write_text("Timestamp,Latitude,Longitude\n" + "".join(lines))

    return made(f"{size}-vests", make)


def other_layout(name: str, size: str) -> Path:
    """The sample of that name, with its frames repeated to the number that three minutes or a match have."""
    def make(folder: Path) -> None:
        shutil.copytree(ROOT / "tests/fixtures/samples" / name, folder, dirs_exist_ok=True)
        path = next(folder.glob("*.jsonl"))
        frame = json.loads(path.read_text().splitlines()[0])
        clock = "gameClock" if "gameClock" in frame else "periodElapsedTime"
        count = 25 * SMALL_SECONDS if size == "small" else 142_500
        path.write_text("".join(json.dumps(frame | {clock: index / 25}) + "\n" for index in range(count)))

    return made(f"{size}-{name}", make)


def labelled(size: str) -> Path:
    """A folder of tracking and gold events. The gold is the detector's own: good for timing, not for scoring."""
    def make(folder: Path) -> None:
        os.link(tracking(size), folder / "tracking.csv")
        gold = folder / "gold.csv"
        rondo("detect", tracking(size), "--out", gold)
        with open(gold, newline="", encoding="utf-8-sig") as file:
            events = list(csv.DictReader(file))
        with open(gold, "w", newline="") as file:
            columns = [column for column in events[0] if column not in ("source", "confidence")]
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(events)

    return made(f"{size}-labelled", make)


def project(size: str) -> Path:
    folder = made(f"{size}-project", lambda folder: rondo("import", labelled(size), "--out", folder / "match.rondo"))
    return folder / "match.rondo"


def colleagues(size: str) -> Path:
    """A project, and a colleague's version of its events, each 0.2 s later, as CSV and as Sportscode XML."""
    def make(folder: Path) -> None:
        shutil.copy(project(size), folder / "mine.rondo")
        gold = labelled(size) / "gold.csv"
        with open(gold, newline="") as source, open(folder / "theirs.csv", "w", newline="") as out:
            events = csv.DictReader(source)
            writer = csv.DictWriter(out, events.fieldnames or [])
            writer.writeheader()
            writer.writerows(event | {"time": f"{float(event['time']) + 0.2:.3f}", "end_time": ""} for event in events)
        rondo("export", folder / "theirs.csv", "--out", folder / "theirs.xml")

    return made(f"{size}-colleagues", make)


def season(matches: int, size: str = "small") -> Path:
    """A folder for each of so many matches."""
    def make(folder: Path) -> None:
        for number in range(1, matches + 1):
            (folder / f"match-{number}").mkdir()
            os.link(tracking(size), folder / f"match-{number}/tracking.csv")

    return made(f"season-{matches}-{size}", make)


def event_sample(name: str) -> Path:
    """A provider's events of one real match, unpacked."""
    packed = SHARED / "data/formats" / EVENT_SAMPLES[name]
    if packed.suffix != ".xz":
        return packed

    def make(folder: Path) -> None:
        (folder / packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))

    return made(name, make) / packed.stem


def wyscout_season() -> Path:
    """England's 380 matches with their list, unpacked."""
    return made("wyscout-season", lambda folder: shutil.unpack_archive(SHARED / "data/wyscout/England.tar.xz", folder))


def demo() -> Path:
    return made("demo", lambda folder: rondo("demo", "--out", folder))


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


def recording(size: str) -> Path:
    """A video of tiny pictures that lasts as long as the tracking of that size."""
    def make(folder: Path) -> None:
        ffmpeg("-f", "lavfi", "-i", "testsrc=s=96x54:d=60", "-pix_fmt", "yuv420p", folder / "minute.mp4")
        minutes = {"small": SMALL_SECONDS // 60, "full": 95, "tenfold": 950}[size]
        ffmpeg("-stream_loop", str(minutes - 1), "-i", folder / "minute.mp4", "-c", "copy", folder / "video.mp4")

    return made(f"{size}-recording", make) / "video.mp4"


def marked_video() -> Path:
    """Ten seconds of a real match at 3072x1728, twice over, with its marks, which are also the pixels to locate."""
    def make(folder: Path) -> None:
        source = SHARED / "data/video"
        ffmpeg("-stream_loop", "1", "-i", source / "wide-camera.mp4", "-c", "copy", folder / "video.mp4")
        marks = (source / "wide-camera-marks.csv").read_text()
        (folder / "marks.csv").write_text(marks)
        (folder / "pixels.csv").write_text("".join(",".join(row.split(",")[:2]) + "\n" for row in marks.splitlines()))

    return made("marked-video", make)


def shots() -> Path:
    """StatsBomb's 59,000 shots, or else the few of a simulated day's play."""
    real = SHARED / "data/statsbomb/shots.tar.xz"
    return real if real.exists() else project("tenfold")
