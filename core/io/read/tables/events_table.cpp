#include "base/tr.h"
#include "io/read/mapping/table_survey.h"
#include "io/read/tables/table_formats.h"
#include "io/text/csv_cell.h"
#include "match/names.h"

namespace rondo {
namespace {

/// A row of the events CSV, by column key.
struct EventRow {
    const Row& row;

    int at(const char* key) const { return int(row.header.keys.indexOf(QLatin1String(key))); }
    QString text(const char* key) const { return row.text(at(key)); }
    QString player(const char* key) const {
        return meansMissing(row.cell(at(key))) ? QString() : shirtNumber(text(key));
    }
    Point place(const char* x, const char* y) const {
        const Point point{row.number(at(x)), row.number(at(y))};
        return point.known() ? point : Point{};
    }
    std::optional<double> number(const char* key) const {
        const double value = row.number(at(key));
        return std::isnan(value) ? std::nullopt : std::optional(value);
    }
    std::optional<Micros> time(const char* key) const {
        const double seconds = row.seconds(at(key));
        return std::isnan(seconds) ? std::nullopt : std::optional(checkedTime(seconds));
    }

    /// `fallback` for an empty cell; nothing for an unknown word.
    template <class Enum>
    std::optional<Enum> word(const char* key, Enum fallback) const {
        return meansMissing(row.cell(at(key))) ? fallback : fromKey<Enum>(text(key));
    }

    template <class Enum>
    Enum knownWord(const char* key, Enum fallback) const {
        if (const std::optional<Enum> value = word(key, fallback))
            return *value;
        QStringList allowed;
        for (const Named<Enum>& named : allNamed<Enum>())
            if (*named.key)
                allowed << named.key;
        throw row.error(at(key), Tr::tr("%1 is none of %2").arg(quoted(row.cell(at(key))), allowed.join(", ")));
    }
};

std::optional<ShotDetails> shotDetailsOf(const EventRow& cells) {
    const ShotDetails shot{.bodyPart = cells.text("body_part"),
                           .technique = cells.text("technique"),
                           .playPattern = cells.text("play_pattern"),
                           .position = cells.text("position"),
                           .aerialWon = cells.row.flag(cells.at("aerial_won")),
                           .firstTime = cells.row.flag(cells.at("first_time")),
                           .oneOnOne = cells.row.flag(cells.at("one_on_one")),
                           .underPressure = cells.row.flag(cells.at("under_pressure")),
                           .providerXg = cells.number("provider_xg")};
    return shot == ShotDetails{} ? std::nullopt : std::optional(shot);
}

Event eventOfRow(const EventRow& cells, Reading& reading) {
    const Row& row = cells.row;
    Event event{.at = {row.period(cells.at("period")), checkedTime(row.seconds(cells.at("time")))},
                .team = cells.knownWord("team", Team::None),
                .player = cells.player("player"),
                .source = cells.knownWord("source", Source::Labelled),
                .place = cells.place("x", "y"),
                .endTime = cells.time("end_time"),
                .endPlace = cells.place("end_x", "end_y"),
                .receiver = cells.player("receiver"),
                .cross = row.flag(cells.at("cross")).value_or(false),
                .code = cells.text("code"),
                .confidence = cells.number("confidence"),
                .review = cells.knownWord("review", Review::Pending),
                .labels = splitLabels(cells.text("labels")),
                .note = cells.text("note"),
                .providerId = cells.text("provider_id"),
                .originalTime = cells.time("original_time"),
                .shot = shotDetailsOf(cells)};
    if (row.cell(cells.at("type")).empty())
        throw BadRecord(Tr::tr("the type is missing"));
    if (const std::optional<EventType> type = fromKey<EventType>(cells.text("type"))) {
        event.type = *type;
    } else {
        event.code = cells.text("type");
        reading.warn(Tr::tr("The event type “%1” is not one of Rondo's; it is kept as a code.").arg(event.code));
    }
    const auto wordOrLabel = [&]<class Enum>(const char* key, Enum& value) {
        if (const std::optional<Enum> known = cells.word(key, value)) {
            value = *known;
            return;
        }
        event.labels.push_back({key, cells.text(key)});
        reading.warn(Tr::tr("“%1” is no %2 that Rondo knows; it is kept as a label.").arg(cells.text(key), key));
    };
    wordOrLabel("outcome", event.outcome);
    wordOrLabel("set_piece", event.setPiece);
    reading.addTeam(event.team, {.name = cells.text("team_name")});
    reading.addPlayer({.key = event.playerKey(), .name = cells.text("player_name")});
    return event;
}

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
    std::vector<Event> events;
    reading.warnOfAll(readTable(file, header, [&](const Row& row) {
        reading.progress.checkpoint();
        if (events.size() == limits::events)
            throw BadRecord(Tr::tr("the files hold more than the limit of %1 events").arg(limits::events));
        events.push_back(eventOfRow({row}, reading));
    }));
    Match& match = reading.match;
    // A provider's events vouch for the match as they are; marking it as labelled would hide them.
    if (match.tracking && std::ranges::count(events, Source::Provider, &Event::source) == 0) {
        for (const Event& event : events)
            if (event.source != Source::Detected || event.confirmed())
                match.labelledTypes.insert(event.type);
        if (!match.labelledTypes.empty())
            for (const PeriodTracks& period : match.tracking->periods)
                match.labelled.add(period.span());
    }
    reading.addEvents(std::move(events));
}

} // namespace

Format eventsCsvFormat() {
    return {.name = "Events CSV",
            .stage = Format::Stage::Events,
            .recognises = isEventsTable,
            .read = readEachFile<readEventsTable>,
            .mostFiles = shootOutPeriod,
            .addsToEvents = true};
}

} // namespace rondo
