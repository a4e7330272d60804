// Playlists in MatchSetup::featureData. The keys never change; times are microseconds.
#include "match/playlist.h"

#include "match/names.h"

#include <QJsonArray>

namespace rondo {
namespace {

const QLatin1String playlistsKey("playlists");
const QStringList drawingKindKeys{"arrow", "zone", "spotlight", "text"};

QJsonObject toJson(const Drawing& drawing);
QJsonObject toJson(const Freeze& freeze);
QJsonObject toJson(const Clip& clip);
QJsonObject toJson(const Playlist& playlist);

template <class Item>
QJsonArray toJsonArray(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(toJson(item));
    return array;
}

QJsonObject toJson(const Drawing& drawing) {
    return {{"kind", drawingKindKeys[int(drawing.kind)]},
            {"on", drawing.surface == Drawing::Surface::Pitch ? "pitch" : "video"},
            {"points", QJsonArray{drawing.from.x(), drawing.from.y(), drawing.to.x(), drawing.to.y()}},
            {"text", drawing.text},
            {"colour", int(drawing.colour)}};
}

QJsonObject toJson(const Freeze& freeze) {
    return {{"time", qint64(freeze.time)}, {"hold", qint64(freeze.hold)}, {"drawings", toJsonArray(freeze.drawings)}};
}

QJsonObject toJson(const Clip& clip) {
    return {{"period", clip.span.period},
            {"begin", qint64(clip.span.begin)},
            {"end", qint64(clip.span.end)},
            {"title", clip.title},
            {"note", clip.note},
            {"team", keyOf(clip.player.team)},
            {"player", clip.player.number},
            {"event", qint64(clip.event)},
            {"angle", clip.angle},
            {"freezes", toJsonArray(clip.freezes)}};
}

QJsonObject toJson(const Playlist& playlist) {
    return {{"name", playlist.name}, {"clips", toJsonArray(playlist.clips)}};
}

Freeze freezeFrom(const QJsonValue& json) {
    Freeze freeze{json["time"].toInteger(), std::max<Micros>(0, json["hold"].toInteger())};
    for (const QJsonValue drawing : json["drawings"].toArray()) {
        const qsizetype kind = drawingKindKeys.indexOf(drawing["kind"].toString());
        const QJsonValue points = drawing["points"];
        if (kind >= 0)
            freeze.drawings.push_back({Drawing::Kind(kind),
                                       drawing["on"] == "pitch" ? Drawing::Surface::Pitch : Drawing::Surface::Video,
                                       {points[0].toDouble(), points[1].toDouble()},
                                       {points[2].toDouble(), points[3].toDouble()},
                                       drawing["text"].toString(),
                                       Rgb(drawing["colour"].toInt())});
    }
    return freeze;
}

Clip clipFrom(const QJsonValue& json) {
    Clip clip{.span = {json["period"].toInt(1), json["begin"].toInteger(), json["end"].toInteger()},
              .title = json["title"].toString(),
              .note = json["note"].toString(),
              .player = {fromKey<Team>(json["team"].toString()).value_or(Team::None), json["player"].toString()},
              .event = json["event"].toInteger(),
              .angle = json["angle"].toInt()};
    clip.span.end = std::max(clip.span.end, clip.span.begin + 1);
    for (const QJsonValue freeze : json["freezes"].toArray())
        clip.setFreeze(freezeFrom(freeze));
    return clip;
}

} // namespace

std::vector<Playlist> playlistsOf(const MatchSetup& match) {
    std::vector<Playlist> playlists;
    for (const QJsonValue json : match.featureData[playlistsKey].toArray()) {
        playlists.push_back({json["name"].toString()});
        for (const QJsonValue clip : json["clips"].toArray())
            playlists.back().clips.push_back(clipFrom(clip));
    }
    return playlists;
}

void storePlaylists(MatchSetup& match, const std::vector<Playlist>& playlists) {
    if (playlists.empty())
        match.featureData.remove(playlistsKey);
    else
        match.featureData[playlistsKey] = toJsonArray(playlists);
}

} // namespace rondo
