#include "edit/merge/agreement.h"

#include "base/format.h"
#include "base/statistics.h"
#include "base/tr.h"
#include "match/event_pairs.h"

namespace rondo {
namespace {

bool isOwnLabel(const Event& event) {
    return event.confirmed() && event.type != EventType::Unclear;
}

Stretches labelledPlayOf(const Match& match) {
    if (!match.labelled.empty())
        return match.labelled;
    std::map<int, Stretch> spans;
    for (const Event& event : match.events)
        if (isOwnLabel(event))
            spans.try_emplace(event.at.period, Stretch{event.at.period, event.at.time - occurrenceReach})
                .first->second.end = event.at.time + occurrenceReach + 1;
    Stretches play;
    for (const auto& [period, span] : spans)
        play.add(span);
    return play;
}

EventList labelsWithin(const Match& match, const Stretches& play) {
    EventList labels;
    for (const Event& event : match.events)
        if (isOwnLabel(event) && play.contains(event.at))
            labels.push_back(&event);
    return labels;
}

} // namespace

Agreement agreementOf(const Match& mine, const Match& theirs) {
    Agreement agreement{.compared = labelledPlayOf(mine).within(labelledPlayOf(theirs))};
    const EventList my = labelsWithin(mine, agreement.compared);
    const EventList their = labelsWithin(theirs, agreement.compared);
    EventPairs pairs(my, their);
    pairs.pair(occurrenceReach, sameKindAndPlayer);

    std::map<QString, Counts> counts;
    std::map<QString, std::vector<double>> gaps;
    for (const Event* event : my)
        for (const QString& kind : {kindTitle(*event), QString()})
            ++counts[kind].gold;
    for (std::size_t index = 0; index < their.size(); ++index) {
        const Event* partner = pairs.partnerOf(index);
        for (const QString& kind : {kindTitle(*their[index]), QString()}) {
            ++(partner ? counts[kind].hits : counts[kind].falseAlarms);
            if (partner)
                gaps[kind].push_back(toSeconds(std::abs(partner->at.time - their[index]->at.time)));
        }
    }
    for (const auto& [kind, count] : counts)
        agreement.kinds.push_back({kind, count, count.hits > 0 ? median(gaps[kind]) : unknownValue});
    if (!agreement.kinds.empty())
        std::rotate(agreement.kinds.begin(), agreement.kinds.begin() + 1, agreement.kinds.end());
    return agreement;
}

QList<QStringList> agreementTable(const Agreement& agreement) {
    QList<QStringList> rows{
        {Tr::tr("Kind"), Tr::tr("Mine"), Tr::tr("Theirs"), Tr::tr("Both"), Tr::tr("F1"), Tr::tr("Gap in s")}};
    for (const auto& [kind, counts, gap] : agreement.kinds)
        rows << QStringList{kind.isEmpty() ? Tr::tr("All") : kind,
                            formatNumber(counts.gold, 0),
                            formatNumber(counts.hits + counts.falseAlarms, 0),
                            formatNumber(counts.hits, 0),
                            formatNumber(counts.f1(), 2),
                            formatNumber(gap, 2)};
    return rows;
}

} // namespace rondo
