#include "base/tr.h"
#include "io/read/events/readers.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tables/club_names.h"
#include "io/read/tables/table_formats.h"
#include "io/text/csv_cell.h"
#include "io/text/event_fields.h"
#include "match/names.h"

namespace rondo {
namespace {

using ClubSide = std::function<std::optional<Team>(const QString&)>;

/// Reads the fields of one row of the events CSV.
class EventRow {
public:
    /// `clubSide` is asked for a team that is called neither home nor away.
    EventRow(const Row& row, Reading& reading, const ClubSide& clubSide)
        : row_(row), reading_(reading), clubSide_(clubSide) {}

    Event event() {
        Event event;
        ShotDetails shot;
        const auto visit = [this](const EventField& field, auto& value, const auto& /*byDefault*/) {
            if (const int column = columnOf(field.key); column >= 0 || field.trait == EventField::Trait::Required)
                read(field, column, value);
        };
        forEachEventField(event, visit);
        forEachShotField(shot, visit);
        if (shot != ShotDetails{})
            event.shot = shot;
        if (!unknownType_.isEmpty())
            event.code = unknownType_;
        event.labels.insert(event.labels.end(), unknownWords_.begin(), unknownWords_.end());
        reading_.addTeam(event.team, {.name = row_.text(columnOf("team_name"))});
        reading_.addPlayer({.key = event.playerKey(), .name = row_.text(columnOf("player_name"))});
        return event;
    }

private:
    int columnOf(const char* key) const { return int(row_.header.keys.indexOf(QLatin1String(key))); }

    void read(const EventField& /*field*/, int column, int& period) const { period = row_.period(column); }
    void read(const EventField& /*field*/, int column, Micros& time) const { time = row_.time(column); }
    void read(const EventField& /*field*/, int column, double& value) const { value = row_.number(column); }
    void read(const EventField& /*field*/, int column, bool& value) const { value = row_.flag(column).value_or(false); }
    void read(const EventField& /*field*/, int column, std::optional<bool>& value) const { value = row_.flag(column); }

    void read(const EventField& /*field*/, int column, std::optional<double>& value) const {
        if (const double number = row_.number(column); !std::isnan(number))
            value = number;
    }

    void read(const EventField& /*field*/, int column, std::optional<Micros>& time) const {
        if (const double seconds = row_.seconds(column); !std::isnan(seconds))
            time = checkedTime(seconds);
    }

    void read(const EventField& field, int column, QString& text) const {
        if (field.trait != EventField::Trait::Shirt)
            text = row_.text(column);
        else if (!meansMissing(row_.cell(column)))
            text = shirtNumber(row_.text(column));
    }

    void read(const EventField& /*field*/, int column, std::vector<Label>& labels) const {
        labels = splitLabels(row_.text(column));
    }

    void read(const EventField& /*field*/, int column, EventType& type) {
        if (row_.cell(column).empty())
            throw BadRecord(Tr::tr("the type is missing"));
        if (const std::optional<EventType> known = fromKey<EventType>(row_.text(column))) {
            type = *known;
            return;
        }
        unknownType_ = row_.text(column);
        reading_.warn(Tr::tr("The event type “%1” is not one of Rondo's; it is kept as a code.").arg(unknownType_));
    }

    void read(const EventField& field, int column, Team& team) {
        const bool isClub = !meansMissing(row_.cell(column)) && !fromKey<Team>(row_.text(column));
        if (const std::optional<Team> side = isClub ? clubSide_(row_.text(column)) : std::nullopt)
            team = *side;
        else
            read<Team>(field, column, team);
    }

    void read(const EventField& field, int column, std::optional<SetPiece>& restart) {
        SetPiece named = SetPiece::None;
        const bool isOpenPlay = row_.text(column).toLower().replace(' ', '_') == openPlayKey;
        if (!isOpenPlay)
            read(field, column, named);
        if (isOpenPlay || named != SetPiece::None)
            restart = named;
    }

    template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
    void read(const EventField& field, int column, Enum& value) {
        if (meansMissing(row_.cell(column)))
            return;
        const QString text = row_.text(column);
        if (const std::optional<Enum> known = fromKey<Enum>(text)) {
            value = *known;
        } else if (field.trait == EventField::Trait::OpenWords) {
            unknownWords_.push_back({field.key, text});
            reading_.warn(Tr::tr("“%1” is no %2 that Rondo knows; it is kept as a label.").arg(text, field.key));
        } else {
            QStringList allowed;
            for (const Named<Enum>& named : allNamed<Enum>())
                if (*named.key)
                    allowed << named.key;
            throw row_.error(column, Tr::tr("%1 is none of %2").arg(quoted(row_.cell(column)), allowed.join(", ")));
        }
    }

    const Row& row_;
    Reading& reading_;
    const ClubSide& clubSide_;
    QString unknownType_;
    std::vector<Label> unknownWords_;
};

/// Tracking can have a "type" column too, but then the ball is among its teams.
bool isEventsTable(const InputFile& file) {
    const std::optional<TableHeader> header = findHeader(file, eventsCsvKeys());
    if (!header || !header->keys.contains("x"))
        return header.has_value();
    return std::ranges::none_of(firstRows(file, *header), [&](const QStringList& row) {
        return row.value(header->column("team")).toLower() == "ball";
    });
}

void readEventsTable(const InputFile& file, Reading& reading) {
    const TableHeader header = findHeader(file, eventsCsvKeys()).value();
    if (const QString cause = foreignUnit(header); !cause.isEmpty())
        throw file.error(cause);
    std::optional<QHash<QString, Team>> clubs;
    const ClubSide clubSide = [&](const QString& name) {
        if (!clubs)
            clubs = sidesOfClubs(file, header, reading);
        return clubs->contains(name.toLower()) ? clubs->value(name.toLower()) : sideNamed(name, reading.match);
    };
    std::vector<Event> events;
    reading.warnOfAll(readTable(file, header, [&](const Row& row) {
        reading.progress.checkpoint();
        checkEventCount(events.size());
        events.push_back(EventRow(row, reading, clubSide).event());
    }));
    Match& match = reading.match;
    // A provider's events vouch for the match as they are; marking it as labelled would hide them.
    if (match.tracking && std::ranges::count(events, Source::Provider, &Event::source) == 0) {
        // Nor does an export that holds unreviewed detections of a type vouch for that type.
        std::set<EventType> detectedTypes;
        for (const Event& event : events)
            if (event.source == Source::Detected && event.review == Review::Pending)
                detectedTypes.insert(event.type);
        for (const Event& event : events) {
            const PeriodTracks* tracks = match.tracks(event.at.period);
            if (!event.confirmed() || detectedTypes.contains(event.type))
                continue;
            match.labelledTypes.insert(event.type);
            if (tracks && !match.labelled.contains(tracks->span().start()))
                match.labelled.add(tracks->span());
        }
    }
    reading.addEvents(std::move(events));
}

} // namespace

Format eventsCsvFormat() {
    return {.name = "Events CSV",
            .stage = Format::Stage::Events,
            .recognises = isEventsTable,
            .read = readEachFile<readEventsTable>,
            .mostFiles = 100,
            .addsToEvents = true};
}

} // namespace rondo
