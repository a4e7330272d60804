#include "library/library_shots.h"

#include "io/project/stored_json.h"
#include "io/text/event_json.h"
#include "library/cache.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rondo {
namespace {

/// Each shot takes its place and its players along, so that it needs no tracks.
QByteArray encodeShots(const CountedMatch& match) {
    MatchSetup setup = match;
    setup.playlists.clear();
    setup.sportscode = {};
    setup.labelled = {};
    QJsonArray events;
    for (const Event* event : match.counted) {
        if (event->type != EventType::Shot && event->type != EventType::OwnGoal)
            continue;
        Event kept = event->type == EventType::Shot ? withFreezeFrame(match, *event) : *event;
        kept.review = Review::Accepted; // which of them count is decided
        QJsonObject json = eventToJson(kept, JsonUse::Project);
        json["id"] = qint64(kept.id);
        events.append(json);
    }
    return QJsonDocument(QJsonObject{{"setup", storedJson(setup)}, {"events", events}}).toJson(QJsonDocument::Compact);
}

CountedPtr decodeShots(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    Match match{setupFromStored(json["setup"].toObject())};
    const QJsonArray events = json["events"].toArray();
    for (const QJsonValue event : events)
        match.events.emplace_back(eventFromJson(event.toObject(), JsonUse::Project)).id = event["id"].toInteger();
    return countMatch(std::move(match));
}

} // namespace

MatchOpener cachingOpener(const QString& detectorPath) {
    return [detectorPath](const QStringList& paths, const Progress& progress) {
        return decodeShots(Cache("shots").get(paths, contentKey(paths + QStringList(detectorPath)), [&] {
            return encodeShots(*openCounted(paths, {}, detectorPath, progress));
        }));
    };
}

} // namespace rondo
