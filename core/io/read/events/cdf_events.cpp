#include "base/tr.h"
#include "io/read/events/provider_words.h"
#include "io/read/events/readers.h"
#include "io/read/input/json_file.h"
#include "io/read/input/table.h"
#include "io/read/providers/cdf_metadata.h"
#include "io/text/export_marks.h"
#include "match/names.h"

#include <QFileInfo>
#include <QHash>
#include <QJsonDocument>

namespace rondo {
namespace {

/// The format's own words are in snake case; Rondo 0.1.0 wrote a club's code as it was typed.
QString cdfTitle(const QJsonValue& word) {
    QString text = jsonText(word);
    return text == text.toLower() && !text.contains(' ') ? sentenceCase(text.replace('_', ' ')) : text;
}

EventType cdfTypeOf(const QJsonValue& fields) {
    static const QHash<QString, EventType> subTypes{{"caution", EventType::Card},
                                                    {"interception", EventType::Recovery}};
    const QString type = jsonText(fields["type"]);
    const QString subType = jsonText(fields["sub_type"]);
    if (fields["code"]["name"].isString()) // a club's code may be called "Foul" without being one
        return EventType::Other;
    if (fields["outcome_type"] == "own_goal")
        return EventType::OwnGoal;
    if (type == "pass" || type == "shot")
        return *fromKey<EventType>(type);
    return fromKey<EventType>(subType).value_or(subTypes.value(subType, EventType::Other));
}

void describeCdfKick(const QJsonValue& fields, Event& event) {
    const QString subType = jsonText(fields["sub_type"]);
    const QString outcome = jsonText(fields["outcome_type"]);
    const bool successful = fields["is_successful"].toBool(outcome == "successful");
    event.setPiece =
        fromKey<SetPiece>(subType).value_or(fromKey<SetPiece>(subType.section('_', 0, 0)).value_or(SetPiece::None));
    event.cross = subType == "cross";
    const bool isStated = outcome != "unknown" && (fields["is_successful"].isBool() || !outcome.isEmpty());
    if (isStated && event.type == EventType::Pass)
        event.outcome = successful ? Outcome::Complete : outcome == "out_of_play" ? Outcome::Out : Outcome::Lost;
    else if (isStated && successful)
        event.outcome = Outcome::Goal;
    else if (isStated && !outcome.isEmpty())
        event.outcome = fromKey<Outcome>(outcome).value_or(Outcome::OffTarget);
    if (event.type != EventType::Shot)
        return;
    // "other" is also what writers put where they do not know.
    static const QHash<QString, QString> bodyParts{
        {"left_foot", "Left Foot"}, {"right_foot", "Right Foot"}, {"head", "Head"}};
    event.shot = ShotDetails{.bodyPart = bodyParts.value(jsonText(fields["body_part"]))};
    if (const double xg = jsonNumber(fields["metrics"]["xg"]); xg >= 0 && xg <= 1)
        event.shot->providerXg = xg;
}

Event eventOfCdf(const QJsonValue& fields, Reading& reading) {
    const int period = parsePeriod(jsonText(fields["period"]).toStdString());
    const std::optional<Micros> kickOff = reading.periods[period].kickOffUtc;
    if (!kickOff)
        throw BadRecord(Tr::tr("the metadata gives this period no time_start"));
    const auto time = [&](const char* key) {
        const std::optional<Micros> utc = parseUtc(jsonText(fields[key]).toStdString());
        return checkedTime(utc ? toSeconds(*utc - *kickOff) : unknownValue);
    };
    const auto number = [&](const char* key) {
        return reading.playerById(jsonText(fields[key])).value_or(PlayerKey{Team::None, jsonText(fields[key])}).number;
    };
    const double sign = reading.providerData<CdfMetadata>().sign(period);
    Event event{.at = {period, time("time")},
                .type = cdfTypeOf(fields),
                .team = reading.teamById(jsonText(fields["team_id"])),
                .player = number("player_id"),
                .source = Source::Provider,
                .place = Point{jsonNumber(fields["x"]), jsonNumber(fields["y"])} * sign,
                .endPlace = Point{jsonNumber(fields["x_end"]), jsonNumber(fields["y_end"])} * sign,
                .receiver = number("receiver_id"),
                .providerId = jsonText(fields["id"])};
    if (fields["receiver_time"].isString())
        event.endTime = time("receiver_time");
    if (event.endPlace == event.place) // the format demands an end
        event.endPlace = {};
    if (event.type == EventType::Pass || event.type == EventType::Shot)
        describeCdfKick(fields, event);
    else if (event.type == EventType::Card)
        addLabel(event, "Card", cdfTitle(fields["outcome_type"]));
    else if (event.type == EventType::Other)
        event.code =
            fields["code"]["name"].toString(cdfTitle(fields[fields["sub_type"].isString() ? "sub_type" : "type"]));
    if (fields["type"] == "misc" && fields["outcome_type"] == "unsuccessful")
        addLabel(event, "Result", "Unsuccessful");
    return event;
}

void readCdfEvents(const InputFiles& files, Reading& reading) {
    const QByteArray text = files.front().readText();
    std::vector<Event> events;
    qint64 line = 1;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1, ++line) {
        reading.progress.checkpoint();
        end = text.indexOf('\n', start);
        end = end < 0 ? text.size() : end;
        const QByteArray record = text.mid(start, end - start).trimmed();
        if (record.isEmpty())
            continue;
        try {
            const QJsonValue fields = QJsonDocument::fromJson(record).object().value("event");
            if (!fields.isObject())
                throw BadRecord(Tr::tr("this line is cut off, or holds no event"));
            checkEventCount(events.size());
            events.push_back(eventOfCdf(fields, reading));
        } catch (const BadRecord& bad) {
            throw Error::atLine(files.front().name(), line, bad.message());
        }
    }
    for (const QJsonValue fields : std::as_const(reading.providerData<CdfMetadata>().unplacedEvents)) {
        checkEventCount(events.size());
        events.push_back(eventOfCdf(fields, reading));
    }
    reading.addEvents(std::move(events));
}

} // namespace

Format cdfEventsFormat() {
    const auto recognises = [](const InputFile& file) {
        // Where no event of an export has a place, they are all in its metadata.
        if (const QLatin1String ending(".jsonl"); file.head().empty() && file.name().endsWith(ending))
            return QFileInfo::exists(file.name().chopped(ending.size()) + cdfMetadataEnding);
        return file.firstCharacter() == '{' && file.headHas("\"is_synced\"") && file.headHas("\"outcome_type\"");
    };
    return {"CDF events", Format::Stage::Events, recognises, readCdfEvents, {"CDF metadata"}};
}

} // namespace rondo
