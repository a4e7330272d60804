#include "io/project/stored_json.h"

#include "io/project/json_fields.h"
#include "match/camera.h"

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
void fields(Visitor& visit, Pitch& pitch) {
    visit("length", pitch.length);
    visit("width", pitch.width);
}

template <class Visitor>
void fields(Visitor& visit, TeamInfo& team) {
    visit("name", team.name);
    visit.ifSet("colour", team.colour);
    visit.ifSet("providerId", team.providerId);
    visit.ifSet("id", team.id);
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
    visit.ifSet("id", player.id);
    visit.ifSet("starts", player.starts);
}

template <class Visitor>
void fields(Visitor& visit, Period& period) {
    visit("span", period.span);
    visit("homeAttacksRight", period.homeAttacksRight);
    visit.ifSet("kickOff", period.kickOff);
}

template <class Visitor>
void fields(Visitor& visit, Warning& warning) {
    visit("text", warning.text);
    visit.ifSet("at", warning.at);
}

template <class Visitor>
void fields(Visitor& visit, PadPlace& place) {
    visit.ifSet("page", place.page);
    visit("column", place.column);
    visit("row", place.row);
    visit("width", place.width);
    visit("height", place.height);
}

template <class Visitor>
void fields(Visitor& visit, SpanName& span) {
    visit("name", span.name);
    visit("team", span.team);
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
    visit.ifSet("setPiece", code.setPiece);
    visit("team", code.team);
    visit.ifSet("exclusive", code.exclusive);
    visit.ifSet("starts", code.starts);
    visit.ifSet("stops", code.stops);
    visit.ifSet("followedBy", code.followedBy);
    visit.ifSet("place", code.place);
}

template <class Visitor>
void fields(Visitor& visit, LabelButton& button) {
    visit("text", button.text);
    visit.ifSet("key", button.key);
    visit.ifSet("outcome", button.outcome);
    visit.ifSet("setPiece", button.setPiece);
    visit.ifSet("cross", button.cross);
    visit.ifSet("place", button.place);
}

template <class Visitor>
void fields(Visitor& visit, LabelGroup& group) {
    visit("name", group.name);
    visit("labels", group.labels);
    visit.ifSet("single", group.single);
}

template <class Visitor>
void fields(Visitor& visit, PlayerButtons& buttons) {
    visit("team", buttons.team);
    visit("place", buttons.place);
}

template <class Visitor>
void fields(Visitor& visit, CodeLayout& layout) {
    visit("codes", layout.codes);
    visit("groups", layout.groups);
    visit.ifSet("players", layout.players);
    visit.ifSet("pages", layout.pages);
    visit.ifSet("rowOrder", layout.rowOrder);
    visit.ifSet("hiddenRows", layout.hiddenRows);
}

template <class Visitor>
void fields(Visitor& visit, ClockRun& run) {
    visit("period", run.period);
    visit("started", run.started);
    visit.ifSet("stopped", run.stopped);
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
void fields(Visitor& visit, PitchMark& mark) {
    visit("x", mark.seen.rx());
    visit("y", mark.seen.ry());
    visit("place", mark.place);
}

template <class Visitor>
void fields(Visitor& visit, CameraPose& pose) {
    visit("ground", pose.ground);
    visit("bend", pose.bend);
    visit("lensX", pose.lensCentre.rx());
    visit("lensY", pose.lensCentre.ry());
}

template <class Visitor>
void fields(Visitor& visit, Calibration& calibration) {
    visit("time", calibration.time);
    visit("marks", calibration.marks);
    visit("pose", calibration.pose);
}

template <class Visitor>
void fields(Visitor& visit, SharedCamera& shared) {
    Camera camera = *shared;
    QString path = camera.path.packed();
    visit("calibrations", camera.calibrations);
    visit.ifSet("moves", camera.moves);
    visit.ifSet("path", path);
    if constexpr (std::is_same_v<Visitor, Reader>) {
        camera.path = CameraPath::unpacked(path);
        shared = SharedCamera(std::move(camera));
    }
}

template <class Visitor>
void fields(Visitor& visit, VideoSource& video) {
    visit("path", video.path);
    visit("angle", video.angle);
    visit("duration", video.duration);
    visit("sync", video.sync);
    visit.ifSet("fingerprint", video.fingerprint);
    visit.ifSet("turn", video.turn);
    visit.ifSet("camera", video.camera);
    visit.ifSet("continuedIn", video.continuedIn);
}

template <class Visitor>
void fields(Visitor& visit, SourceFile& file) {
    visit("name", file.name);
    visit("fingerprint", file.fingerprint);
}

template <class Visitor>
void fields(Visitor& visit, QPointF& point) {
    visit("x", point.rx());
    visit("y", point.ry());
}

template <class Visitor>
void fields(Visitor& visit, Waypoint& waypoint) {
    visit("after", waypoint.after);
    visit("at", waypoint.at);
    visit.ifSet("byHand", waypoint.byHand);
}

template <class Visitor>
void fields(Visitor& visit, Anchor& anchor) {
    visit("at", anchor.at);
    visit.ifSet("player", anchor.player);
    visit.ifSet("path", anchor.path);
}

template <class Visitor>
void fields(Visitor& visit, Zoom& zoom) {
    visit("factor", zoom.factor);
    visit("centre", zoom.centre);
}

template <class Visitor>
void fields(Visitor& visit, Drawing& drawing) {
    visit("kind", drawing.kind);
    visit("on", drawing.surface);
    visit("points", drawing.points);
    visit("text", drawing.text);
    visit("colour", drawing.colour);
    visit.ifSet("dashed", drawing.dashed);
    visit.ifSet("bend", drawing.bend);
}

template <class Visitor>
void fields(Visitor& visit, Freeze& freeze) {
    visit("time", freeze.time);
    visit("hold", freeze.hold);
    visit("drawings", freeze.drawings);
    visit.ifSet("angle", freeze.angle);
    visit.ifSet("stay", freeze.stay);
}

template <class Visitor>
void fields(Visitor& visit, Clip& clip) {
    visit("period", clip.span.period);
    visit("begin", clip.span.begin);
    visit("end", clip.span.end);
    visit("title", clip.title);
    visit("note", clip.note);
    visit("team", clip.player.team);
    visit("player", clip.player.number);
    visit("event", clip.event);
    visit("angle", clip.angle);
    visit("freezes", clip.freezes);
    visit.ifSet("match", clip.match);
    visit.ifSet("layers", clip.layers);
    visit.ifSet("matchTitle", clip.matchTitle);
    visit("speed", clip.speed);
    visit.ifSet("zoom", clip.zoom);
    visit.ifSet("slide", clip.slide);
}

template <class Visitor>
void fields(Visitor& visit, Playlist& playlist) {
    visit("name", playlist.name);
    visit("clips", playlist.clips);
    visit.ifSet("id", playlist.id);
}

template <class Visitor>
void fields(Visitor& visit, Zone& zone) {
    visit("low", zone.low);
    visit("high", zone.high);
}

template <class Visitor>
void fields(Visitor& visit, Filter& filter) {
    visit.ifSet("types", filter.types);
    visit.ifSet("codes", filter.codes);
    visit.ifSet("team", filter.team);
    visit.ifSet("players", filter.players);
    visit.ifSet("receivers", filter.receivers);
    visit.ifSet("periods", filter.periods);
    visit.ifSet("outcomes", filter.outcomes);
    visit.ifSet("set_pieces", filter.setPieces);
    visit.ifSet("directions", filter.directions);
    visit.ifSet("labels", filter.labels);
    visit.ifSet("min_length", filter.minLength);
    visit.ifSet("max_length", filter.maxLength);
    visit.ifSet("zone", filter.zone);
    visit.ifSet("min_confidence", filter.minConfidence);
    visit.ifSet("source", filter.source);
    visit.ifSet("restart_itself", filter.restartItself);
    visit.ifSet("first_minute", filter.firstMinute);
    visit.ifSet("last_minute", filter.lastMinute);
    visit.ifSet("states", filter.states);
    visit.ifSet("move_ends", filter.moveEnds);
    visit.ifSet("phases", filter.phases);
    visit.ifSet("min_threat", filter.minThreat);
}

template <class Visitor>
void fields(Visitor& visit, SportscodeExtras::Row& row) {
    visit("rgb", row.rgb);
    visit("xml", row.xml);
}

template <class Visitor>
void fields(Visitor& visit, SportscodeExtras& extras) {
    visit("file", extras.file);
    visit("rows", extras.rows);
    visit("instances", extras.instances);
    visit.ifSet("lengths", extras.lengths);
}

template <class Visitor>
void fields(Visitor& visit, MatchSetup& setup) {
    visit("id", setup.id);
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
    visit.ifSet("sources", setup.sources);
    visit.ifSet("clockIsFootage", setup.clockIsFootage);
    visit.ifSet("clockRuns", setup.clockRuns);
    visit.ifSet("tagClock", setup.tagClock);
    visit.ifSet("sportscode", setup.sportscode);
    visit.ifSet("playlists", setup.playlists);
    visit.ifSet("savedFilters", setup.savedFilters);
    visit.ifSet("reportNotes", setup.reportNotes);
    visit.ifSet("reportCredit", setup.reportCredit);
}

template <class Value>
Value valueOf(const QJsonObject& json) {
    Value value;
    fromJson(json, value);
    return value;
}

} // namespace stored

QJsonObject storedJson(const MatchSetup& setup) {
    return stored::toJson(setup).toObject();
}

MatchSetup setupFromStored(const QJsonObject& json) {
    MatchSetup setup;
    if (json.contains("codes"))
        setup.codes = {}; // or the standard layout would fill in what a stored one leaves out
    stored::fromJson(json, setup);
    return setup;
}

QJsonObject storedJson(const Playlist& playlist) {
    return stored::toJson(playlist).toObject();
}

Playlist playlistFromStored(const QJsonObject& json) {
    return stored::valueOf<Playlist>(json);
}

QJsonObject storedJson(const CodeLayout& layout) {
    return stored::toJson(layout).toObject();
}

CodeLayout layoutFromStored(const QJsonObject& json) {
    return stored::valueOf<CodeLayout>(json);
}

} // namespace rondo
