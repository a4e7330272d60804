#include "library/index/event_rows.h"

#include "match/filter_words.h"

#include <QHash>

#include <bit>
#include <cstring>

namespace rondo {
namespace {

using RowKind = EventRows::Kind;

/// `Place` is what names a place in a table of EventRows.
template <class Place>
struct EventRow {
    Micros time;
    EventId id;
    float threat;                ///< NaN for none
    std::array<Place, 4> places; ///< in `numbers`: x and y of the start, then of the end
    Place confidence;            ///< in `numbers`; 0 for none
    Place player;                ///< in `words`, as is the next
    Place receiver;
    Place action;
    Place setting;
};

/// Whether 16 bits name every place in its tables, as they do for all but the largest matches.
bool isNarrow(const EventRows& rows) {
    return std::max({rows.numbers.size(), rows.words.size(), rows.actions.size(), rows.settings.size()}) <= 1U << 16;
}

/// Gives equal values one place in the tables of EventRows, whose first places stand for nothing.
template <class Place>
class RowMaker {
public:
    explicit RowMaker(EventRows& rows) : rows_(rows) {
        rows.numbers = {unknownValue};
        rows.words.resize(1);
        rows.labels.resize(1);
        rows.actions.resize(1);
        rows.settings.resize(1);
    }

    EventRow<Place> rowOf(const Event& event) {
        const EventContext& context = event.context;
        const EventRows::Action action{
            word(event.code), labelList(event.labels), event.type,     event.team, event.source,
            event.review,     event.outcome,           event.setPiece, event.cross};
        const EventRows::Setting setting{std::uint16_t(event.at.period),
                                         event.moveStart.has_value(),
                                         event.moveStart.value_or(SetPiece::None),
                                         context.moveEnd,
                                         context.state,
                                         context.withBall,
                                         context.withoutBall};
        const auto halves = std::bit_cast<std::array<quint64, 2>>(action);
        return {event.at.time,
                event.id,
                context.threat.value_or(NAN),
                {number(event.place.x), number(event.place.y), number(event.endPlace.x), number(event.endPlace.y)},
                number(event.confidence.value_or(unknownValue)),
                Place(word(event.player)),
                Place(word(event.receiver)),
                Place(placed(actions_[{halves[0], halves[1]}], action, rows_.actions)),
                Place(placed(settings_[std::bit_cast<quint64>(setting)], setting, rows_.settings))};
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

    Place number(double value) {
        return std::isnan(value) ? 0 : Place(placed(numbers_[std::bit_cast<quint64>(value)], value, rows_.numbers));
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
    QHash<std::pair<quint64, quint64>, std::uint32_t> actions_;
    QHash<quint64, std::uint32_t> settings_;
    QList<std::uint32_t> key_;
};

/// Which of an event's texts are filled in. They take longest, so a scan has only those that its filter reads.
struct WantedWords {
    bool player = true;
    bool receiver = true;
    bool code = true;
    bool labels = true;

    static WantedWords by(const Filter& filter) {
        return {!filter.players.empty(), !filter.receivers.empty(), !filter.codes.empty(), !filter.labels.empty()};
    }
};

/// Makes one Event into that of each row in turn.
class RowReader {
public:
    explicit RowReader(const EventRows& rows) : rows_(rows) {}

    const Event& event() const { return event_; }

    void readNumbers(const auto& row) {
        const EventRows::Action& action = rows_.actions[row.action];
        const EventRows::Setting& setting = rows_.settings[row.setting];
        event_.id = row.id;
        event_.at = {setting.period, row.time};
        event_.type = action.type;
        event_.team = action.team;
        event_.source = action.source;
        event_.review = action.review;
        event_.outcome = action.outcome;
        event_.setPiece = action.setPiece;
        event_.cross = action.cross != 0;
        event_.moveStart = setting.hasMoveStart ? std::optional(setting.moveStart) : std::nullopt;
        event_.place = {rows_.numbers[row.places[0]], rows_.numbers[row.places[1]]};
        event_.endPlace = {rows_.numbers[row.places[2]], rows_.numbers[row.places[3]]};
        event_.confidence = row.confidence == 0 ? std::nullopt : std::optional(rows_.numbers[row.confidence]);
        event_.context.threat = std::isnan(row.threat) ? std::nullopt : std::optional(row.threat);
        event_.context.moveEnd = setting.moveEnd;
        event_.context.state = setting.state;
        event_.context.withBall = setting.withBall;
        event_.context.withoutBall = setting.withoutBall;
    }

    void readWords(const auto& row, WantedWords wanted) {
        const EventRows::Action& action = rows_.actions[row.action];
        if (wanted.player)
            event_.player = rows_.words[row.player];
        if (wanted.receiver)
            event_.receiver = rows_.words[row.receiver];
        if (wanted.code)
            event_.code = rows_.words[action.code];
        if (wanted.labels && action.labels != labelsShown_) {
            // The lists are lent out by turns, since copying one costs more than all the rest.
            if (labels_.empty())
                labels_ = rows_.labels;
            event_.labels.swap(labels_[labelsShown_]);
            labelsShown_ = action.labels;
            event_.labels.swap(labels_[labelsShown_]);
        }
    }

private:
    const EventRows& rows_;
    Event event_;
    std::vector<std::vector<Label>> labels_;
    std::uint32_t labelsShown_ = 0;
};

/// Calls `visit` with each row whose kind `isOffered`, its place, and a reader with all of it that `filter` reads.
template <class Place>
void scanRowsOf(const EventRows& rows, const Filter& filter, std::array<bool, 3> isOffered, const auto& visit) {
    const WantedWords wanted = WantedWords::by(filter);
    RowReader reader(rows);
    EventRow<Place> row{};
    for (std::size_t place = 0; place < rows.kinds.size(); ++place) {
        if (!isOffered[std::size_t(rows.kinds[place])])
            continue;
        std::memcpy(&row, rows.rows.constData() + place * sizeof row, sizeof row);
        reader.readNumbers(row);
        reader.readWords(row, wanted);
        visit(row, place, reader);
    }
}

void scanRows(const EventRows& rows, const Filter& filter, bool withMoments, const auto& visit) {
    const std::array isOffered{true, filter.source.has_value(), withMoments};
    if (isNarrow(rows))
        scanRowsOf<std::uint16_t>(rows, filter, isOffered, visit);
    else
        scanRowsOf<std::uint32_t>(rows, filter, isOffered, visit);
}

template <class Place>
void fillRows(EventRows& rows, const CountedMatch& match) {
    rows = {};
    const std::vector<bool> counts = countingPlaces(match);
    rows.kinds.reserve(counts.size());
    rows.rows = QByteArray(qsizetype(counts.size() * sizeof(EventRow<Place>)), Qt::Uninitialized);
    RowMaker<Place> maker(rows);
    char* const first = rows.rows.data();
    const auto add = [&](const Event& event, RowKind kind) {
        const EventRow<Place> row = maker.rowOf(event);
        std::memcpy(first + rows.kinds.size() * sizeof row, &row, sizeof row);
        rows.kinds.push_back(kind);
    };
    for (const Event& event : match.events)
        add(event, counts[rows.kinds.size()] ? RowKind::Counted : RowKind::Uncounted);
    for (const Event& moment : match.moments)
        add(moment, RowKind::Moment);
    rows.numbers.shrink_to_fit();
    rows.actions.shrink_to_fit();
    rows.settings.shrink_to_fit();
}

} // namespace

EventRows::EventRows(const CountedMatch& match) {
    fillRows<std::uint16_t>(*this, match);
    if (!isNarrow(*this))
        fillRows<std::uint32_t>(*this, match);
}

void EventRows::forEach(const Filter& filter, const MatchSetup& match,
                        const std::function<void(const Event&)>& visit) const {
    scanRows(*this, filter, asksForMoments(filter), [&](const auto& row, std::size_t, RowReader& reader) {
        if (filter.accepts(reader.event(), match)) {
            reader.readWords(row, {});
            visit(reader.event());
        }
    });
}

int EventRows::count(const Filter& filter, const MatchSetup& match) const {
    int found = 0;
    scanRows(*this, filter, asksForMoments(filter), [&](const auto&, std::size_t, const RowReader& reader) {
        found += filter.accepts(reader.event(), match);
    });
    return found;
}

std::vector<Passing> EventRows::passing(const Filter& filter, const MatchSetup& match) const {
    std::vector<Passing> passing(kinds.size(), Passing::No);
    if (filter == Filter{.team = filter.team}) {
        std::ranges::transform(kinds, passing.begin(),
                               [](Kind kind) { return kind == Kind::Uncounted ? Passing::No : Passing::Yes; });
        return passing;
    }
    const PassingTest test(filter);
    scanRows(*this, filter, true, [&](const auto&, std::size_t place, const RowReader& reader) {
        passing[place] = test(reader.event(), match, kinds[place] != Kind::Uncounted);
    });
    return passing;
}

} // namespace rondo
