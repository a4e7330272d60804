#include "library/index/event_rows.h"

#include "match/filter_words.h"

#include <QHash>

#include <bit>
#include <cstring>

namespace rondo {
namespace {

enum class RowKind : std::uint8_t { Counted, Uncounted, Moment };

/// `Place` is what names a place in a table of EventRows.
template <class Place>
struct EventRow {
    Micros time;
    EventId id;
    float threat;                ///< NaN for none
    std::array<Place, 4> places; ///< in `numbers`: x and y of the start, then of the end
    Place confidence;            ///< in `numbers`; 0 for none
    Place player;                ///< in `words`, as are the next two
    Place receiver;
    Place code;
    Place labels;
    std::uint8_t period;
    RowKind kind;
    EventType type;
    Team team;
    Source source;
    Review review;
    Outcome outcome;
    SetPiece setPiece;
    std::optional<SetPiece> moveStart;
    MoveEnd moveEnd;
    GameState state;
    Phase withBall;
    Phase withoutBall;
    bool cross;
};

/// Whether 16 bits name every place in its tables, as they do for all but the largest matches.
bool isNarrow(const EventRows& rows) {
    return std::max({rows.numbers.size(), rows.words.size(), rows.labels.size()}) <= 1U << 16;
}

/// Gives equal values one place in the tables of EventRows.
template <class Place>
class RowMaker {
public:
    explicit RowMaker(EventRows& rows) : rows_(rows) {
        rows.numbers = {unknownValue};
        rows.words = {QString()};
        rows.labels.resize(1);
    }

    void add(const Event& event, RowKind kind) {
        const EventContext& context = event.context;
        const EventRow<Place> row{
            event.at.time,
            event.id,
            context.threat.value_or(NAN),
            {number(event.place.x), number(event.place.y), number(event.endPlace.x), number(event.endPlace.y)},
            number(event.confidence.value_or(unknownValue)),
            word(event.player),
            word(event.receiver),
            word(event.code),
            labelList(event.labels),
            std::uint8_t(event.at.period),
            kind,
            event.type,
            event.team,
            event.source,
            event.review,
            event.outcome,
            event.setPiece,
            event.moveStart,
            context.moveEnd,
            context.state,
            context.withBall,
            context.withoutBall,
            event.cross};
        rows_.rows.append(reinterpret_cast<const char*>(&row), sizeof row);
    }

private:
    template <class Value>
    static Place placed(std::uint32_t& place, const Value& value, std::vector<Value>& table) {
        if (place == 0) {
            place = std::uint32_t(table.size());
            table.push_back(value);
        }
        return Place(place);
    }

    Place number(double value) {
        return std::isnan(value) ? 0 : placed(numbers_[std::bit_cast<quint64>(value)], value, rows_.numbers);
    }

    Place word(const QString& text) { return text.isEmpty() ? 0 : placed(words_[text], text, rows_.words); }

    Place labelList(const std::vector<Label>& list) {
        if (list.empty())
            return 0;
        key_.clear();
        for (const Label& label : list)
            key_ << word(label.group) << word(label.text);
        return placed(labels_[key_], list, rows_.labels);
    }

    EventRows& rows_;
    QHash<quint64, std::uint32_t> numbers_;
    QHash<QString, std::uint32_t> words_;
    QHash<QList<std::uint32_t>, std::uint32_t> labels_;
    QList<std::uint32_t> key_;
};

void fillNumbers(const EventRows& rows, const auto& row, Event& event) {
    event.id = row.id;
    event.at = {row.period, row.time};
    event.type = row.type;
    event.team = row.team;
    event.source = row.source;
    event.review = row.review;
    event.outcome = row.outcome;
    event.setPiece = row.setPiece;
    event.moveStart = row.moveStart;
    event.cross = row.cross;
    event.place = {rows.numbers[row.places[0]], rows.numbers[row.places[1]]};
    event.endPlace = {rows.numbers[row.places[2]], rows.numbers[row.places[3]]};
    event.confidence = row.confidence == 0 ? std::nullopt : std::optional(rows.numbers[row.confidence]);
    event.context = {.threat = std::isnan(row.threat) ? std::nullopt : std::optional(row.threat),
                     .moveEnd = row.moveEnd,
                     .state = row.state,
                     .withBall = row.withBall,
                     .withoutBall = row.withoutBall};
}

void fillWords(const EventRows& rows, const auto& row, Event& event) {
    event.player = rows.words[row.player];
    event.receiver = rows.words[row.receiver];
    event.code = rows.words[row.code];
    event.labels = rows.labels[row.labels];
}

/// Texts take longest to fill in, so the event that `visit` gets has only those that the filter reads.
template <class Place>
void scanRowsOf(const EventRows& rows, const Filter& filter, const MatchSetup& match, const auto& visit) {
    const std::array isOffered{true, filter.source.has_value(), asksForMoments(filter)}; // by RowKind
    Event event;
    EventRow<Place> row{};
    for (const char* next = rows.rows.begin(); next != rows.rows.end(); next += sizeof row) {
        std::memcpy(&row, next, sizeof row);
        if (!isOffered[std::size_t(row.kind)])
            continue;
        fillNumbers(rows, row, event);
        if (!filter.players.empty())
            event.player = rows.words[row.player];
        if (!filter.receivers.empty())
            event.receiver = rows.words[row.receiver];
        if (!filter.codes.empty())
            event.code = rows.words[row.code];
        if (!filter.labels.empty())
            event.labels = rows.labels[row.labels];
        if (filter.accepts(event, match))
            visit(row, event);
    }
}

void scanRows(const EventRows& rows, const Filter& filter, const MatchSetup& match, const auto& visit) {
    if (isNarrow(rows))
        scanRowsOf<std::uint16_t>(rows, filter, match, visit);
    else
        scanRowsOf<std::uint32_t>(rows, filter, match, visit);
}

template <class Place>
void fillRows(EventRows& rows, const CountedMatch& match) {
    rows = {};
    rows.rows.reserve((std::ssize(match.events) + std::ssize(match.moments)) * qsizetype(sizeof(EventRow<Place>)));
    std::vector<RowKind> kinds(match.events.size(), RowKind::Uncounted);
    for (const Event* event : match.counted)
        kinds[std::size_t(event - match.events.data())] = RowKind::Counted;
    RowMaker<Place> maker(rows);
    for (std::size_t index = 0; index < kinds.size(); ++index)
        maker.add(match.events[index], kinds[index]);
    for (const Event& moment : match.moments)
        maker.add(moment, RowKind::Moment);
    rows.numbers.shrink_to_fit();
}

} // namespace

EventRows::EventRows(const CountedMatch& match) {
    fillRows<std::uint16_t>(*this, match);
    if (!isNarrow(*this))
        fillRows<std::uint32_t>(*this, match);
}

void EventRows::forEach(const Filter& filter, const MatchSetup& match,
                        const std::function<void(const Event&)>& visit) const {
    scanRows(*this, filter, match, [&](const auto& row, Event& event) {
        fillWords(*this, row, event);
        visit(event);
    });
}

int EventRows::count(const Filter& filter, const MatchSetup& match) const {
    int found = 0;
    scanRows(*this, filter, match, [&](const auto&, const Event&) { ++found; });
    return found;
}

} // namespace rondo
