#include "io/project/format1.h"

#include "io/project/stored_json.h"

#include <QJsonArray>

namespace rondo {
namespace {

using Upgrade = QJsonObject (*)(QJsonObject);

void renameKeys(QJsonObject& object, std::initializer_list<std::pair<const char*, const char*>> names) {
    for (const auto& [before, after] : names)
        if (const QJsonValue value = object.take(QLatin1String(before)); !value.isUndefined())
            object.insert(QLatin1String(after), value);
}

void upgradeEach(QJsonObject& object, const char* key, Upgrade upgrade) {
    QJsonArray items = object.value(key).toArray();
    for (QJsonValueRef item : items)
        item = upgrade(item.toObject());
    object[key] = items;
}

/// {"x", "y"} under `key` becomes two keys of `object` itself.
void flattenPlace(QJsonObject& object, const char* key, const QString& prefix) {
    if (const QJsonValue place = object.take(QLatin1String(key)); place.isObject()) {
        object[prefix + 'x'] = place["x"];
        object[prefix + 'y'] = place["y"];
    }
}

/// Format 1 had two points as [x1, y1, x2, y2].
QJsonObject pointAt(const QJsonValue& numbers, int first) {
    return {{"x", numbers[first]}, {"y", numbers[first + 1]}};
}

QJsonObject upgradeFramePlayer(QJsonObject player) {
    flattenPlace(player, "place", {});
    return player;
}

QJsonObject upgradeShot(QJsonObject shot) {
    renameKeys(shot, {{"bodyPart", "body_part"},
                      {"playPattern", "play_pattern"},
                      {"aerialWon", "aerial_won"},
                      {"firstTime", "first_time"},
                      {"oneOnOne", "one_on_one"},
                      {"underPressure", "under_pressure"},
                      {"freezeFrame", "freeze_frame"},
                      {"providerXg", "provider_xg"}});
    upgradeEach(shot, "freeze_frame", upgradeFramePlayer);
    return shot;
}

QJsonObject upgradeDrawing(QJsonObject drawing) {
    const QJsonValue points = drawing.take("points");
    drawing["points"] = QJsonArray{QJsonObject{{"at", pointAt(points, 0)}}, QJsonObject{{"at", pointAt(points, 2)}}};
    return drawing;
}

QJsonObject upgradeFreeze(QJsonObject freeze) {
    upgradeEach(freeze, "drawings", upgradeDrawing);
    return freeze;
}

QJsonObject upgradeClip(QJsonObject clip) {
    upgradeEach(clip, "freezes", upgradeFreeze);
    return clip;
}

QJsonObject upgradePlaylist(QJsonObject playlist) {
    upgradeEach(playlist, "clips", upgradeClip);
    return playlist;
}

/// Format 1 had the points on the pitch as fractions of a picture with a margin of 3.5 m, and did not say which camera
/// was drawn on. That was the one which the clip showed.
void placeDrawings(QJsonObject& setup) {
    MatchSetup match = setupFromStored(
        {{"pitch", setup.value("pitch")}, {"videos", setup.value("videos")}, {"playlists", setup.value("playlists")}});
    const auto place = [&](const Clip& clip, Freeze& freeze) {
        const std::optional<VideoPlace> shown = findInVideos(match.videos, {clip.span.period, freeze.time}, clip.angle);
        freeze.angle = shown ? match.videos[shown->source].angle : clip.angle;
        for (Drawing& drawing : freeze.drawings)
            if (drawing.surface == Drawing::Surface::Pitch)
                for (Anchor& point : drawing.points)
                    point.at = {(point.at.x() - 0.5) * (match.pitch.length + 7),
                                (0.5 - point.at.y()) * (match.pitch.width + 7)};
    };
    QJsonArray playlists;
    for (Playlist& playlist : match.playlists) {
        for (Clip& clip : playlist.clips)
            for (Freeze& freeze : clip.freezes)
                place(clip, freeze);
        playlists.append(storedJson(playlist));
    }
    setup["playlists"] = playlists;
}

QJsonObject upgradeFilter(QJsonObject filter) {
    if (const QJsonValue zone = filter.take("zone"); zone.isArray())
        filter["zone"] = QJsonObject{{"low", pointAt(zone, 0)}, {"high", pointAt(zone, 2)}};
    // A set piece then chose only the restart, and a saved filter must go on choosing the same events.
    if (filter.contains("set_pieces"))
        filter["restart_itself"] = true;
    return filter;
}

} // namespace

QJsonObject setupFromFormat1(QJsonObject setup) {
    const QJsonObject features = setup.take("featureData").toObject();
    for (auto feature = features.begin(); feature != features.end(); ++feature)
        setup.insert(feature.key(), feature.value());
    renameKeys(setup,
               {{"video_clock", "clockIsFootage"}, {"report_notes", "reportNotes"}, {"report_credit", "reportCredit"}});
    upgradeEach(setup, "playlists", upgradePlaylist);
    placeDrawings(setup);

    QJsonObject filters = setup.take("filters").toObject();
    for (QJsonValueRef filter : filters)
        filter = upgradeFilter(filter.toObject());
    setup["savedFilters"] = filters;

    const QJsonArray triples = setup.take("tagClock").toArray();
    QJsonArray points;
    for (const QJsonValue triple : triples)
        points.append(
            QJsonObject{{"match", QJsonObject{{"period", triple[0]}, {"time", triple[1]}}}, {"video", triple[2]}});
    setup["tagClock"] = QJsonObject{{"points", points}};
    return setup;
}

QJsonObject eventFromFormat1(QJsonObject event) {
    const QJsonValue at = event.take("at");
    event["period"] = at["period"];
    event["time"] = at["time"];
    renameKeys(event, {{"endTime", "end_time"},
                       {"originalTime", "original_time"},
                       {"setPiece", "set_piece"},
                       {"providerId", "provider_id"}});
    for (const char* key : {"time", "end_time", "original_time"})
        if (const QJsonValue micros = event.value(QLatin1String(key)); micros.isDouble())
            event[QLatin1String(key)] = toSeconds(micros.toInteger());
    flattenPlace(event, "place", {});
    flattenPlace(event, "endPlace", "end_");
    if (const QJsonValue shot = event.value("shot"); shot.isObject())
        event["shot"] = upgradeShot(shot.toObject());
    return event;
}

} // namespace rondo
