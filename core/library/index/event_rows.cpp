#include "library/index/event_rows.h"

#include "match/filter_words.h"

#include <QHash>

#include <bit>
#include <cstring>

namespace rondo {
namespace {

enum class RowKind : std::uint8_t { Counted, Uncounted, Moment };

struct EventRow {
    Micros time;
    EventId id;
    std::array<std::uint32_t, 4> places; ///< in `numbers`: x and y of the start, then of the end
    std::uint32_t confidence;            ///< in `numbers`; NaN for none, as with the threat
    float threat;
    std::uint32_t player; ///< in `words`, as are the next two
    std::uint32_t receiver;
    std::uint32_t code;
    std::uint32_t labels;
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

/// Gives equal values one place in the tables of EventRows.
class RowMaker {
public:
    explicit RowMaker(EventRows& rows) : rows_(rows) {
        rows.numbers = {unknownValue};
        rows.words = {QString()};
        rows.labels.resize(1);
    }

    void add(const Event& event, RowKind kind) {
        const EventContext& context = event.context;
        const EventRow row{
            event.at.time,
            event.id,
            {number(event.place.x), number(event.place.y), number(event.endPlace.x), number(event.endPlace.y)},
            number(event.confidence.value_or(unknownValue)),
            context.threat.value_or(NAN),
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
    static std::uint32_t placed(std::uint32_t& place, const Value& value, std::vector<Value>& table) {
        if (place == 0) {
            place = std::uint32_t(table.size());
            table.push_back(value);
        }
        return place;
    }

    std::uint32_t number(double value) {
        return std::isnan(value) ? 0 : placed(numbers_[std::bit_cast<quint64>(value)], value, rows_.numbers);
    }

    std::uint32_t word(const QString& text) { return text.isEmpty() ? 0 : placed(words_[text], text, rows_.words); }

    std::uint32_t labelList(const std::vector<Label>& list) {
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

void fillNumbers(const EventRows& rows, const EventRow& row, Event& event) {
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

void fillWords(const EventRows& rows, const EventRow& row, Event& event) {
    event.player = rows.words[row.player];
    event.receiver = rows.words[row.receiver];
    event.code = rows.words[row.code];
    event.labels = rows.labels[row.labels];
}

/// Texts take longest to fill in, so the event that `visit` gets has only those that the filter reads.
void scanRows(const EventRows& rows, const Filter& filter, const MatchSetup& match, const auto& visit) {
    const std::array isOffered{true, filter.source.has_value(), asksForMoments(filter)}; // by RowKind
    Event event;
    EventRow row{};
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

} // namespace

EventRows::EventRows(const CountedMatch& match) {
    rows.reserve(qsizetype((match.events.size() + match.moments.size()) * sizeof(EventRow)));
    std::vector<RowKind> kinds(match.events.size(), RowKind::Uncounted);
    for (const Event* event : match.counted)
        kinds[std::size_t(event - match.events.data())] = RowKind::Counted;
    RowMaker maker(*this);
    for (std::size_t index = 0; index < kinds.size(); ++index)
        maker.add(match.events[index], kinds[index]);
    for (const Event& moment : match.moments)
        maker.add(moment, RowKind::Moment);
    numbers.shrink_to_fit();
}

void EventRows::forEach(const Filter& filter, const MatchSetup& match,
                        const std::function<void(const Event&)>& visit) const {
    scanRows(*this, filter, match, [&](const EventRow& row, Event& event) {
        fillWords(*this, row, event);
        visit(event);
    });
}

int EventRows::count(const Filter& filter, const MatchSetup& match) const {
    int found = 0;
    scanRows(*this, filter, match, [&](const EventRow&, const Event&) { ++found; });
    return found;
}

} // namespace rondo
