#include "app/command/match_input.h"
#include "app/command/media_commands.h"
#include "app/media/video_time.h"
#include "base/tr.h"
#include "media/video/frame_reader.h"
#include "render/image_file.h"

#include <QFileInfo>
#include <QImageWriter>

namespace rondo::cli {
namespace {

void saveFrame(const Arguments& arguments, const Progress& progress) {
    const Micros time = videoTimeOf(arguments, "--at");
    const QString out = arguments.text("--out");
    const QByteArray format = QFileInfo(out).suffix().toLower().toUtf8();
    if (!QImageWriter::supportedImageFormats().contains(format))
        throw UsageError(Tr::tr("--out must end in .png or .jpg"));
    const QImage picture = frameOfVideo(arguments.text("VIDEO"), time, progress);
    constexpr int quickAndFine = 85; // for PNG, the fastest compression
    writeImage(out, picture, format.constData(), quickAndFine);
}

Command frameCommand() {
    return {"frame",
            mediaCommands().at("frame"),
            {{"VIDEO", Tr::tr("A video file"), Option::Kind::Value, true},
             {"--at", Tr::tr("Seconds from the video's first frame"), Option::Kind::Value, true},
             outOption(Tr::tr("The picture to write, .png or .jpg"))},
            saveFrame};
}

const Registration frameRegistration(frameCommand);

} // namespace
} // namespace rondo::cli
