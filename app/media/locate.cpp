#include "app/command/match_input.h"
#include "app/command/media_commands.h"
#include "app/media/video_time.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/read/input/table.h"
#include "io/text/csv_cell.h"
#include "media/camera/calibrate.h"
#include "media/camera/camera_view.h"
#include "media/camera/follow.h"
#include "media/video/frame_reader.h"

namespace rondo::cli {
namespace {

/// The columns `keys` of a table. With `mayBeEmpty`, so may their cells be.
std::vector<std::vector<double>> readNumberColumns(const QString& path, const QStringList& keys, bool mayBeEmpty) {
    const InputFile file = InputFile::onDisk(path);
    const std::optional<TableHeader> header = findHeader(file, keys);
    if (!header)
        throw file.error(Tr::tr("no row has the column titles %1").arg(keys.join(", ")));
    std::vector<std::vector<double>> rows;
    const QStringList warnings = readTable(file, *header, [&](const Row& row) {
        std::vector<double> values;
        for (const QString& key : keys) {
            values.push_back(row.number(header->column(key)));
            if (!mayBeEmpty && !std::isfinite(values.back()))
                throw row.error(header->column(key), Tr::tr("the number is missing"));
        }
        rows.push_back(std::move(values));
    });
    std::ranges::for_each(warnings, warn);
    return rows;
}

void locatePixels(const Arguments& arguments, const Progress& progress) {
    const Micros markedAt = videoTimeOf(arguments, "--marked-at");
    const Micros at = videoTimeOf(arguments, "--at");
    const Pitch pitch = readOptionsOf(arguments).pitch.value_or(Pitch());
    const QString marksPath = arguments.text("--marks");
    const auto markRows = readNumberColumns(marksPath, {"pixel_x", "pixel_y", "x", "y"}, false);
    const auto pixelRows = readNumberColumns(arguments.text("--pixels"), {"pixel_x", "pixel_y"}, true);
    const FrameIndexPtr index = indexVideo(arguments.text("VIDEO"), progress.part(0, 0.05));
    const QRectF picture({0, 0}, index->info.size);

    Calibration calibration{.time = index->times[index->existingFrameAt(markedAt)]};
    const Micros frameTime = index->times[index->existingFrameAt(at)];
    for (const std::vector<double>& row : markRows)
        calibration.marks.push_back({toPictureUnits({row[0], row[1]}, picture), {row[2], row[3]}});
    const QImage marked = FrameReader(index).read(index->frameAt(calibration.time), {}, progress);
    try {
        for (const std::size_t wrong : calibrate(calibration.marks, pitch, marked).wrongMarks)
            tell(Tr::tr("warning: %1: mark %2, at pixel %3, %4, is wrong by the others, and is left out")
                     .arg(marksPath, QString::number(wrong + 1), QString::number(markRows[wrong][0]),
                          QString::number(markRows[wrong][1])));
    } catch (const Error& error) {
        throw Error::inFile(marksPath, error.message());
    }

    CameraFollower follower(index, {calibration}, pitch, calibration.time);
    follower.followTo(frameTime, progress.part(0.05, 1));
    const std::optional<CameraPose> pose = follower.path().at(frameTime);
    if (!pose)
        throw Error::inFile(index->info.path,
                            Tr::tr("the camera is lost at %1 seconds, after a cut or with too little to hold on to. "
                                   "Give marks for a frame of that view.")
                                .arg(toSeconds(at)));
    QByteArray table = "x,y\n";
    for (const std::vector<double>& row : pixelRows) {
        const Point place = pose->toGround(toPictureUnits({row[0], row[1]}, picture));
        table += numberCell(place.x, 3) + ',' + numberCell(place.y, 3) + '\n';
    }
    writeFile(arguments.text("--out"), table);
}

Command locateCommand() {
    const auto required = [](const QString& name, const QString& help) {
        return Option{name, help, Option::Kind::Value, true};
    };
    return {"locate",
            mediaCommands().at("locate"),
            {required("VIDEO", Tr::tr("A video file")),
             required("--marks", Tr::tr("Four or more known places, as CSV with pixel_x,pixel_y,x,y")),
             required("--marked-at", Tr::tr("The time of the marks, in seconds from the video's first frame")),
             required("--pixels", Tr::tr("The pixels to locate, as CSV with pixel_x,pixel_y")),
             required("--at", Tr::tr("The time of the pixels, in seconds from the video's first frame")),
             {"--pitch", Tr::tr("Pitch size in metres; by default 105x68")},
             outOption(Tr::tr("The CSV to write, with x,y for each pixel"))},
            locatePixels};
}

const Registration locateRegistration(locateCommand);

} // namespace
} // namespace rondo::cli
