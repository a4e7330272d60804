#include "library/index/event_rows.h"

#include "library/index/packing.h"
#include "match/filter_words.h"

#include <QHash>

#include <bit>
#include <cfloat>
#include <cstring>
#include <unordered_map>

namespace rondo {
namespace {

using RowKind = EventRows::Kind;

/// `Place` is what names a place in a table of EventRows.
template <class Place>
struct EventRow {
    Micros time;
    EventId id;
    struct Details {
        float threat;                ///< NaN for none
        std::array<Place, 4> places; ///< in `numbers`: x and y of the start, then of the end
        Place confidence;            ///< in `numbers`; 0 for none
        Place receiver;              ///< in `words`
    };
    union {
        Details details;
        /// For an event whose places are a track's, and which has no other details. Most of a tracked match's are such.
        std::array<float, 4> tracked;
    };
    Place player; ///< in `words`
    Place action;
    Place setting;
    std::uint8_t minute; ///< MatchSetup::minuteAt()
    bool isTracked;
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
        numbers_.reserve(2048);
        actions_.reserve(256);
        settings_.reserve(512);
    }

    EventRow<Place> rowOf(const Event& event, const MatchSetup& match) {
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
        EventRow<Place> row{};
        row.time = event.at.time;
        row.id = event.id;
        row.player = Place(word(event.player));
        row.action = Place(placed(actions_[{halves[0], halves[1]}], action, rows_.actions));
        row.setting = Place(placed(settings_[std::bit_cast<quint64>(setting)], setting, rows_.settings));
        row.minute = std::uint8_t(match.minuteAt(event.at));
        const std::array places{event.place.x, event.place.y, event.endPlace.x, event.endPlace.y};
        const auto isFloat = [](double value) { return std::abs(value) < FLT_MAX && float(value) == value; };
        row.isTracked =
            !context.threat && !event.confidence && event.receiver.isEmpty() && std::ranges::all_of(places, isFloat);
        if (row.isTracked)
            row.tracked = {float(places[0]), float(places[1]), float(places[2]), float(places[3])};
        else
            row.details = {context.threat.value_or(NAN),
                           {number(places[0]), number(places[1]), number(places[2]), number(places[3])},
                           number(event.confidence.value_or(unknownValue)),
                           Place(word(event.receiver))};
        return row;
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

    std::uint32_t word(const QString& text) {
        return text.isEmpty() ? 0 : placed(words_[viewOf(text)], text, rows_.words);
    }

    std::uint32_t labelList(const std::vector<Label>& list) {
        if (list.empty())
            return 0;
        key_.clear();
        for (const Label& label : list)
            key_ += {char32_t(word(label.group)), char32_t(word(label.text))};
        return placed(labels_[key_], list, rows_.labels);
    }

    EventRows& rows_;
    QHash<quint64, std::uint32_t> numbers_;
    std::unordered_map<std::u16string_view, std::uint32_t> words_; ///< its keys point into the match
    std::unordered_map<std::u32string, std::uint32_t> labels_;
    QHash<std::pair<quint64, quint64>, std::uint32_t> actions_;
    QHash<quint64, std::uint32_t> settings_;
    std::u32string key_; ///< the places of a list's words
};

/// Makes one Event into that of each row in turn.
class RowReader {
public:
    explicit RowReader(const EventRows& rows) : rows_(rows) {}

    /// Its texts are left as they were, since they take longest.
    const Event& withNumbers(const auto& row) {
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
        if (row.isTracked) {
            event_.place = {row.tracked[0], row.tracked[1]};
            event_.endPlace = {row.tracked[2], row.tracked[3]};
            event_.confidence.reset();
            event_.context.threat.reset();
        } else {
            const auto& [threat, places, confidence, receiver] = row.details;
            event_.place = {rows_.numbers[places[0]], rows_.numbers[places[1]]};
            event_.endPlace = {rows_.numbers[places[2]], rows_.numbers[places[3]]};
            event_.confidence = confidence == 0 ? std::nullopt : std::optional(rows_.numbers[confidence]);
            event_.context.threat = std::isnan(threat) ? std::nullopt : std::optional(threat);
        }
        event_.context.moveEnd = setting.moveEnd;
        event_.context.state = setting.state;
        event_.context.withBall = setting.withBall;
        event_.context.withoutBall = setting.withoutBall;
        return event_;
    }

    const Event& withPlayers(const auto& row) {
        event_.player = rows_.words[row.player];
        event_.receiver = rows_.words[row.isTracked ? 0 : row.details.receiver];
        return withNumbers(row);
    }

    const Event& whole(const auto& row) {
        event_.code = rows_.words[rows_.actions[row.action].code];
        event_.labels = rows_.labels[rows_.actions[row.action].labels];
        return withPlayers(row);
    }

private:
    const EventRows& rows_;
    Event event_;
};

/// Some criteria of a filter that give the same verdict on all rows with one key, and so are asked once for each.
class SharedVerdicts {
public:
    SharedVerdicts(Filter criteria, std::size_t keys)
        : criteria_(std::move(criteria)), verdicts_(keys, criteria_ == Filter() ? Verdict::Passes : Verdict::Unknown) {}

    bool pass(std::size_t key, const MatchSetup& match, const auto& event) {
        Verdict& verdict = verdicts_[key];
        if (verdict == Verdict::Unknown)
            verdict = criteria_.accepts(event(), match) ? Verdict::Passes : Verdict::Fails;
        return verdict == Verdict::Passes;
    }

private:
    enum class Verdict : std::uint8_t { Unknown, Passes, Fails };

    Filter criteria_;
    std::vector<Verdict> verdicts_;
};

enum class WhichMoments : std::uint8_t { None, InFigures, All };

WhichMoments momentsGivenBy(const Filter& filter) {
    return asksForMoments(filter) ? WhichMoments::All : WhichMoments::None;
}

/// Goes through the rows with a filter. An event must meet each criterion, so those that many rows answer alike are
/// taken out and asked first.
class RowScan {
public:
    RowScan(const EventRows& rows, const Filter& filter, const MatchSetup& match)
        : rows_(rows), match_(match), reader_(rows), rest_(filter), takesUncounted_(filter.source.has_value()),
          byAction_({.types = std::exchange(rest_.types, {}),
                     .codes = std::exchange(rest_.codes, {}),
                     .outcomes = std::exchange(rest_.outcomes, {}),
                     .labels = std::exchange(rest_.labels, {}),
                     .source = std::exchange(rest_.source, {})},
                    rows.actions.size()),
          bySetting_({.periods = std::exchange(rest_.periods, {}),
                      .states = std::exchange(rest_.states, {}),
                      .moveEnds = std::exchange(rest_.moveEnds, {}),
                      .phases = std::exchange(rest_.phases, {})},
                     rows.settings.size()),
          byMinute_(
              {.firstMinute = std::exchange(rest_.firstMinute, {}), .lastMinute = std::exchange(rest_.lastMinute, {})},
              256) {}

    /// The criteria that are left for the caller to ask of each row.
    const Filter& rest() const { return rest_; }
    /// All that those read of a row.
    const Event& forRest(const auto& row) {
        return rest_.players.empty() && rest_.receivers.empty() ? reader_.withNumbers(row) : reader_.withPlayers(row);
    }
    const Event& whole(const auto& row) { return reader_.whole(row); }

    /// Calls `visit` with each row that meets the other criteria, and its place.
    void forEach(WhichMoments moments, const auto& visit) {
        isNarrow(rows_) ? forEachOf<std::uint16_t>(moments, visit) : forEachOf<std::uint32_t>(moments, visit);
    }

private:
    template <class Place>
    void forEachOf(WhichMoments moments, const auto& visit) {
        const std::array isOffered{true, takesUncounted_, moments >= WhichMoments::InFigures,
                                   moments == WhichMoments::All}; // by RowKind
        const char* const first = rows_.rows.constData();
        EventRow<Place> row{};
        const auto numbers = [&]() -> const Event& { return reader_.withNumbers(row); };
        const auto all = [&]() -> const Event& { return reader_.whole(row); };
        for (std::size_t place = 0; place < rows_.kinds.size(); ++place) {
            if (!isOffered[std::size_t(rows_.kinds[place])])
                continue;
            std::memcpy(&row, first + place * sizeof row, sizeof row);
            if (byMinute_.pass(row.minute, match_, numbers) && bySetting_.pass(row.setting, match_, numbers) &&
                byAction_.pass(row.action, match_, all))
                visit(row, place);
        }
    }

    const EventRows& rows_;
    const MatchSetup& match_;
    RowReader reader_;
    Filter rest_;
    bool takesUncounted_;
    SharedVerdicts byAction_;
    SharedVerdicts bySetting_;
    SharedVerdicts byMinute_;
};

template <class Place>
void fillRows(EventRows& rows, const CountedMatch& match) {
    rows = {};
    const std::vector<bool> counts = countingPlaces(match);
    rows.kinds.reserve(counts.size());
    rows.rows = QByteArray(qsizetype(counts.size() * sizeof(EventRow<Place>)), Qt::Uninitialized);
    RowMaker<Place> maker(rows);
    char* const first = rows.rows.data();
    const auto add = [&](const Event& event, RowKind kind) {
        const EventRow<Place> row = maker.rowOf(event, match);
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

void EventRows::markMomentsInFigures(const TeamTerms& terms) {
    auto next = terms.whens.begin();
    for (const TeamTerms::Group& group : terms.groups)
        for (const auto end = next + group.cases; next != end; ++next)
            if (When{group.when}.isOfEvent() && kinds[*next] == Kind::Moment)
                kinds[*next] = Kind::MomentInFigures;
}

void EventRows::forEach(const Filter& filter, const MatchSetup& match,
                        const std::function<void(const Event&)>& visit) const {
    RowScan scan(*this, filter, match);
    scan.forEach(momentsGivenBy(filter), [&](const auto& row, std::size_t) {
        if (scan.rest().accepts(scan.forRest(row), match))
            visit(scan.whole(row));
    });
}

int EventRows::count(const Filter& filter, const MatchSetup& match) const {
    RowScan scan(*this, filter, match);
    const bool asksNoMore = scan.rest() == Filter();
    int found = 0;
    scan.forEach(momentsGivenBy(filter), [&](const auto& row, std::size_t) {
        found += asksNoMore || scan.rest().accepts(scan.forRest(row), match);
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
    RowScan scan(*this, filter, match);
    const bool asksNoMore = scan.rest() == Filter{.team = filter.team};
    const PassingTest test(scan.rest());
    scan.forEach(WhichMoments::InFigures, [&](const auto& row, std::size_t place) {
        passing[place] = asksNoMore ? Passing::Yes : test(scan.forRest(row), match, true);
    });
    return passing;
}

} // namespace rondo
