#include "app/command/match_input.h"
#include "app/media/video_time.h"
#include "base/files.h"
#include "base/tr.h"
#include "media/video/frame_reader.h"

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
    writeFile(out, [&](QIODevice& file) {
        constexpr int quickAndFine = 85; // for PNG, the fastest compression
        if (!picture.save(&file, format.constData(), quickAndFine))
            throw Error::inFile(out, Tr::tr("cannot write: %1").arg(file.errorString()));
    });
}

Command frameCommand() {
    return {"frame",
            Tr::tr("Save the frame that a video shows at a time"),
            {{"VIDEO", Tr::tr("A video file"), Option::Kind::Value, true},
             {"--at", Tr::tr("Seconds from the video's first frame"), Option::Kind::Value, true},
             outOption(Tr::tr("The picture to write, .png or .jpg"))},
            saveFrame};
}

const Registration frameRegistration(frameCommand);

} // namespace
} // namespace rondo::cli
