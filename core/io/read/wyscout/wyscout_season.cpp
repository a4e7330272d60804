#include "io/read/wyscout/wyscout_season.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/read/complete/complete_match.h"
#include "io/read/input/find_files.h"
#include "io/read/wyscout/wyscout_files.h"
#include "io/text/values.h"

#include <QRegularExpression>

namespace rondo {

struct WyscoutSeason::Content {
    std::vector<wyscout::EventsFile> files;
    wyscout::MatchLists lists;
    QStringList failures;
    std::size_t actions = 0;

    /// Ends the walk through the files.
    struct OtherFormat : std::exception {};

    /// Empties `waiting`.
    void readEvents(InputFiles& waiting) {
        constexpr std::size_t mostActions = 5 * limits::events;
        std::vector<wyscout::EventsFile> read(waiting.size());
        std::vector<QString> causes(waiting.size());
        parallelFor(waiting.size(), [&](std::size_t index) {
            try {
                read[index] = wyscout::readEventsFile(waiting[index]);
                read[index].actions.shrink_to_fit();
            } catch (const Error& error) {
                causes[index] = error.message();
            }
        });
        for (std::size_t index = 0; index < read.size(); ++index) {
            if ((actions += read[index].actions.size()) > mostActions)
                throw waiting[index].error(
                    Tr::tr("the archive holds more than the limit of %1 events; unpack it").arg(mostActions));
            if (causes[index].isEmpty())
                files.push_back(std::move(read[index]));
            else
                failures << causes[index];
        }
        waiting.clear();
    }

    void readOther(const InputFile& file) {
        static const QRegularExpression namedLikeAMatch(R"((^|/)\d+\.json$)");
        try {
            if (wyscout::isMatchList(file))
                lists.push_back(wyscout::readMatchList(file));
            else if (formatOf(file))
                throw OtherFormat();
            else if (file.name().contains(namedLikeAMatch))
                throw file.error(Tr::tr("there are no Wyscout events in this file"));
        } catch (const Error& error) {
            failures << error.message();
        }
    }
};

WyscoutSeason::WyscoutSeason(const QStringList& paths, const Progress& progress)
    : content_(std::make_unique<Content>()) {
    constexpr std::size_t filesAtOnce = 16;
    InputFiles waiting;
    const auto visit = [&](const InputFile& file) {
        if (!wyscout::isEventsFile(file))
            return content_->readOther(file);
        waiting.push_back(file);
        if (waiting.size() == filesAtOnce)
            content_->readEvents(waiting);
    };
    try {
        forEachInputFile(paths, visit, progress);
        content_->readEvents(waiting);
    } catch (const Content::OtherFormat&) {
        *content_ = {};
    }
}

WyscoutSeason::~WyscoutSeason() = default;

std::size_t WyscoutSeason::size() const {
    return content_->files.size();
}

const QStringList& WyscoutSeason::failures() const {
    return content_->failures;
}

Match WyscoutSeason::takeMatch(std::size_t index, const ReadOptions& options) {
    const wyscout::EventsFile file = std::move(content_->files.at(index));
    Reading reading(options, {});
    try {
        wyscout::addMatch(file, content_->lists, reading);
    } catch (const Error& error) {
        throw Error::inFile(file.name, error.message());
    }
    reading.match.formats << wyscout::formats().front().name;
    completeMatch(reading);
    return std::move(reading.match);
}

} // namespace rondo
