#include "base/tr.h"
#include "io/read/input/json_file.h"
#include "io/read/input/xml_file.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/providers/provider_formats.h"
#include "io/read/tracking/json_frames.h"

namespace rondo {
namespace {

constexpr double metresPerCentimetre = 0.01;

/// TRACAB writes one tree as JSON and as XML, with keys in several letter cases; this gives them one form.
QJsonValue tracabTree(pugi::xml_node node) {
    if (!node.find_child([](pugi::xml_node child) { return child.type() == pugi::node_element; }))
        return QString::fromUtf8(node.child_value());
    QJsonArray items;
    QJsonObject members;
    for (const pugi::xml_node child : node.children())
        if (node.name() == std::string_view("Players"))
            items.append(tracabTree(child));
        else
            members[child.name()] = tracabTree(child);
    return items.isEmpty() ? QJsonValue(members) : QJsonValue(items);
}

void readTracabTeams(const QJsonValue& root, Reading& reading) {
    const auto idOf = [](const QJsonValue& owner, const QString& stem) {
        return jsonText(owner[stem + "ID"]) + jsonText(owner[stem + "Id"]);
    };
    const auto played = [](const QJsonValue& player) { return jsonNumber(player["StartFrameCount"]) > 0; };
    for (const Team team : {Team::Home, Team::Away}) {
        const QJsonValue side = root[team == Team::Home ? "HomeTeam" : "AwayTeam"];
        reading.addTeam(team, {.name = unescapedName(jsonText(side["LongName"])), .providerId = idOf(side, "Team")});
        for (const QJsonValue& player : playersFirst(side["Players"].toArray(), played))
            reading.addPlayer(rosterEntry({team, shirtNumber(jsonText(player["JerseyNo"]))},
                                          fullName(jsonText(player["FirstName"]), jsonText(player["LastName"])),
                                          jsonText(player["StartingPosition"]), idOf(player, "Player")));
    }
}

void readTracabMetadata(const InputFile& file, Reading& reading) {
    if (file.headHas("iFrameRateFps"))
        return readMatchElementFile(file, reading);
    const QJsonValue root = file.looksLikeXml() ? tracabTree(XmlFile(file).root()) : readJson(file);
    reading.match.providerId = jsonText(root["GameID"]);
    reading.setDate(isoDate(jsonText(root["Kickoff"])));
    reading.setPitch(jsonNumber(root["PitchLongSide"]) / 100, jsonNumber(root["PitchShortSide"]) / 100);
    setFrameRate(reading, jsonNumber(root["FrameRate"]));
    for (int period = 1; period <= shootOutPeriod; ++period) {
        const QString phase = "Phase" + QString::number(period);
        setPeriodFrames(reading, period, jsonNumber(root[phase + "StartFrame"]), jsonNumber(root[phase + "EndFrame"]));
        if (const QJsonValue left = root[phase + "HomeGKLeft"]; left.isBool() || !jsonText(left).isEmpty())
            reading.periods[period].homeAttacksRight = left.toVariant().toBool();
    }
    readTracabTeams(root, reading);
}

/// Teams other than these are spare targets of the tracker, which it parks beside the pitch.
void addTracabTarget(FrameBatch& batch, const Pitch& pitch, double team, std::string_view shirt, double x, double y) {
    const Point place{x * metresPerCentimetre, y * metresPerCentimetre};
    const Team side = team == 1 ? Team::Home : team == 0 ? Team::Away : Team::None;
    if (side != Team::None || team == 3)
        batch.add(personInShirt(batch, side, shirt), place.x, place.y);
    else
        batch.leftOut.unknownTargets += pitch.contains(place);
}

void setTracabBall(FrameBatch& batch, const std::array<double, 3>& place, std::string_view status) {
    if (status == "Alive" || status == "Dead")
        batch.setAlive(status == "Alive");
    batch.setBallUnlessParked(place[0] * metresPerCentimetre, place[1] * metresPerCentimetre,
                              place[2] * metresPerCentimetre);
}

/// frame:team,target,shirt,x,y,speed;…:x,y,z,speed,owner,status[,contact];:
void readTracabDat(const InputFile& file, Reading& reading) {
    FrameClock clock(reading);
    const auto parse = [&](std::string_view line, FrameBatch& batch) {
        Fields fields(line);
        const auto expect = [&](char separator) {
            if (fields.separator() != separator)
                throw BadRecord(Tr::tr("the frame has too few or too many values"));
        };
        const std::optional<Moment> moment = clock.momentOf(fields.number());
        expect(':');
        if (!moment)
            return;
        batch.addFrame(*moment);
        fields.skip(';'); // an empty list of targets
        for (bool more = !fields.skip(':'); more; more = fields.separator() == ';' && !fields.skip(':')) {
            const double team = fields.number();
            fields.text();
            const std::string_view shirt = fields.text();
            const double x = fields.number();
            const double y = fields.number();
            expect(',');
            fields.finishGroup();
            addTracabTarget(batch, reading.match.pitch, team, shirt, x, y);
        }
        if (fields.skip(':') || fields.skip(';'))
            return;
        const std::array place{fields.number(), fields.number(), fields.number()};
        fields.text();
        fields.text();
        expect(',');
        setTracabBall(batch, place, fields.text());
    };
    readFrameLines(file, {.threads = clock.threads()}, parse, reading);
}

void readTracabJson(const InputFile& file, Reading& reading) {
    static const JsonFrameKeys keys{.fields = {"FrameCount"},
                                    .groups = {"PlayerPositions", "BallPosition"},
                                    .details = {"Team", "JerseyNumber", "BallStatus"},
                                    .place = {"X", "Y", "Z"},
                                    .array = "FrameData"};
    FrameClock clock(reading);
    const auto take = [&](const JsonFrame& frame, FrameBatch& batch) {
        const std::optional<Moment> moment = clock.momentOf(quickNumber(frame.fields[0]));
        if (!moment)
            return;
        batch.addFrame(*moment);
        bool hasBall = false; // further balls are spare targets
        for (const JsonFrame::Object& object : frame.objects)
            if (object.group == 0)
                addTracabTarget(batch, reading.match.pitch, quickNumber(object.details[0]), object.details[1],
                                object.place[0], object.place[1]);
            else if (!std::exchange(hasBall, true))
                setTracabBall(batch, object.place, object.details[2]);
    };
    readJsonFrames(file, keys, take, reading, clock.threads());
}

} // namespace

void readMatchElementFile(const InputFile& file, Reading& reading) {
    const XmlFile xml(file);
    const pugi::xml_node match = xml.root().child("match") ? xml.root().child("match") : xml.root();
    reading.match.providerId = xmlText(match, "iId");
    reading.setDate(isoDate(xmlText(match, "dtDate")));
    reading.setPitch(xml.number(match, "fPitchXSizeMeters"), xml.number(match, "fPitchYSizeMeters"));
    setFrameRate(reading, xml.number(match, "iFrameRateFps"));
    for (const pugi::xml_node period : match.children("period"))
        setPeriodFrames(reading, xml.number(period, "iId"), xml.number(period, "iStartFrame"),
                        xml.number(period, "iEndFrame"));
    readTracabTeams(tracabTree(xml.root()), reading);
}

Formats tracabFormats() {
    const QString metadata = "TRACAB metadata";
    const auto isMetadata = [](const InputFile& file) {
        return (file.looksLikeXml() && file.headHas("<TracabMetaData")) ||
               ((file.looksLikeXml() || file.looksLikeJson()) && file.headHas("Phase1StartFrame"));
    };
    const auto isDat = [](const InputFile& file) {
        return firstLineMatches(file, R"(\d+:;?((-?\d+,){3}(-?[\d.]+,){2}[^;:]*;)*:[^:]*,(Alive|Dead))");
    };
    const auto isJson = [](const InputFile& file) { return hasJsonKeys(file, {"FrameCount", "PlayerPositions"}); };
    return {{.name = metadata,
             .stage = Format::Stage::Metadata,
             .recognises = isMetadata,
             .read = readEachFile<readTracabMetadata>,
             .standsInFor = "Second Spectrum metadata"},
            {.name = "TRACAB dat", .recognises = isDat, .read = readEachFile<readTracabDat>, .needs = {metadata}},
            {.name = "TRACAB JSON", .recognises = isJson, .read = readEachFile<readTracabJson>, .needs = {metadata}}};
}

} // namespace rondo
