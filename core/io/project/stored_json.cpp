#include "io/project/stored_json.h"

#include "io/project/json_fields.h"

namespace rondo {
namespace stored {

template <class Visitor>
void fields(Visitor& visit, Point& point) {
    visit("x", point.x);
    visit("y", point.y);
}

template <class Visitor>
void fields(Visitor& visit, Moment& moment) {
    visit("period", moment.period);
    visit("time", moment.time);
}

template <class Visitor>
void fields(Visitor& visit, Stretch& stretch) {
    visit("period", stretch.period);
    visit("begin", stretch.begin);
    visit("end", stretch.end);
}

template <class Visitor>
void fields(Visitor& visit, Label& label) {
    visit.ifSet("group", label.group);
    visit("text", label.text);
}

template <class Visitor>
void fields(Visitor& visit, FramePlayer& player) {
    visit("place", player.place);
    visit.ifSet("teammate", player.teammate);
    visit.ifSet("goalkeeper", player.goalkeeper);
}

template <class Visitor>
void fields(Visitor& visit, ShotDetails& shot) {
    visit.ifSet("bodyPart", shot.bodyPart);
    visit.ifSet("technique", shot.technique);
    visit.ifSet("playPattern", shot.playPattern);
    visit.ifSet("position", shot.position);
    visit.ifSet("aerialWon", shot.aerialWon);
    visit.ifSet("firstTime", shot.firstTime);
    visit.ifSet("oneOnOne", shot.oneOnOne);
    visit.ifSet("underPressure", shot.underPressure);
    visit.ifSet("freezeFrame", shot.freezeFrame);
    visit.ifSet("providerXg", shot.providerXg);
}

template <class Visitor>
void fields(Visitor& visit, Event& event) {
    visit("id", event.id);
    visit("at", event.at);
    visit("type", event.type);
    visit("team", event.team);
    visit.ifSet("player", event.player);
    visit("source", event.source);
    visit.ifSet("place", event.place);
    visit.ifSet("endTime", event.endTime);
    visit.ifSet("endPlace", event.endPlace);
    visit.ifSet("receiver", event.receiver);
    visit.ifSet("outcome", event.outcome);
    visit.ifSet("setPiece", event.setPiece);
    visit.ifSet("cross", event.cross);
    visit.ifSet("code", event.code);
    visit.ifSet("confidence", event.confidence);
    visit.ifSet("review", event.review);
    visit.ifSet("labels", event.labels);
    visit.ifSet("note", event.note);
    visit.ifSet("providerId", event.providerId);
    visit.ifSet("originalTime", event.originalTime);
    visit.ifSet("shot", event.shot);
}

template <class Visitor>
void fields(Visitor& visit, Pitch& pitch) {
    visit("length", pitch.length);
    visit("width", pitch.width);
}

template <class Visitor>
void fields(Visitor& visit, TeamInfo& team) {
    visit("name", team.name);
    visit.ifSet("colour", team.colour);
    visit.ifSet("providerId", team.providerId);
}

template <class Visitor>
void fields(Visitor& visit, PlayerKey& key) {
    visit("team", key.team);
    visit("number", key.number);
}

template <class Visitor>
void fields(Visitor& visit, Player& player) {
    visit("key", player.key);
    visit.ifSet("name", player.name);
    visit.ifSet("position", player.position);
    visit.ifSet("providerId", player.providerId);
    visit.ifSet("goalkeeper", player.goalkeeper);
}

template <class Visitor>
void fields(Visitor& visit, Period& period) {
    visit("span", period.span);
    visit("homeAttacksRight", period.homeAttacksRight);
}

template <class Visitor>
void fields(Visitor& visit, Warning& warning) {
    visit("text", warning.text);
    visit.ifSet("at", warning.at);
}

template <class Visitor>
void fields(Visitor& visit, Code& code) {
    visit.ifSet("name", code.name);
    visit("type", code.type);
    visit.ifSet("outcome", code.outcome);
    visit.ifSet("key", code.key);
    visit.ifSet("colour", code.colour);
    visit("lead", code.lead);
    visit("lag", code.lag);
    visit.ifSet("span", code.span);
}

template <class Visitor>
void fields(Visitor& visit, LabelButton& button) {
    visit("text", button.text);
    visit.ifSet("key", button.key);
}

template <class Visitor>
void fields(Visitor& visit, LabelGroup& group) {
    visit("name", group.name);
    visit("labels", group.labels);
}

template <class Visitor>
void fields(Visitor& visit, CodeLayout& layout) {
    visit("codes", layout.codes);
    visit("groups", layout.groups);
}

template <class Visitor>
void fields(Visitor& visit, SyncPoint& point) {
    visit("match", point.match);
    visit("video", point.video);
}

template <class Visitor>
void fields(Visitor& visit, VideoSync& sync) {
    visit("points", sync.points);
}

template <class Visitor>
void fields(Visitor& visit, VideoSource& video) {
    visit("path", video.path);
    visit("angle", video.angle);
    visit("duration", video.duration);
    visit("sync", video.sync);
}

template <class Visitor>
void fields(Visitor& visit, MatchSetup& setup) {
    visit("title", setup.title);
    visit("competition", setup.competition);
    visit("date", setup.date);
    visit("providerId", setup.providerId);
    visit("formats", setup.formats);
    visit("credits", setup.credits);
    visit("simulated", setup.simulated);
    visit("pitch", setup.pitch);
    visit("teams", setup.teams);
    visit("roster", setup.roster);
    visit("periods", setup.periods);
    visit("warnings", setup.warnings);
    visit("codes", setup.codes);
    visit("labelled", setup.labelled);
    visit("labelledTypes", setup.labelledTypes);
    visit("excluded", setup.excluded);
    visit("videos", setup.videos);
    visit("featureData", setup.featureData);
}

template <class Value>
Value valueOf(const QJsonObject& json) {
    Value value;
    fromJson(json, value);
    return value;
}

} // namespace stored

QJsonObject storedJson(const Event& event) {
    return stored::toJson(event).toObject();
}

Event eventFromStored(const QJsonObject& json) {
    return stored::valueOf<Event>(json);
}

QJsonObject storedJson(const MatchSetup& setup) {
    return stored::toJson(setup).toObject();
}

MatchSetup setupFromStored(const QJsonObject& json) {
    return stored::valueOf<MatchSetup>(json);
}

QJsonObject storedJson(const CodeLayout& layout) {
    return stored::toJson(layout).toObject();
}

CodeLayout layoutFromStored(const QJsonObject& json) {
    return stored::valueOf<CodeLayout>(json);
}

} // namespace rondo
