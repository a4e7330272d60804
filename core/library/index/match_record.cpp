#include "library/index/match_record.h"

#include "analysis/xg/match_xg.h"
#include "base/fingerprint.h"
#include "library/index/packing.h"
#include "library/season/listed_matches.h"

namespace rondo {

void packFields(auto& pack, Player& player) {
    pack(player.key, player.name, player.position, player.providerId, player.goalkeeper, player.id, player.starts);
}

void packFields(auto& pack, Warning& warning) {
    pack(warning.text, warning.at);
}

void packFields(auto& pack, LeadUp& leadUp) {
    auto& [supply, lastAction, passFrom, passTo, sincePass, sinceLastAction, passArrived, groundGained] = leadUp;
    pack(supply, lastAction, passFrom, passTo, sincePass, sinceLastAction, passArrived, groundGained);
}

void packFields(auto& pack, Shot& shot) {
    auto& [place, players, setPiece, bodyPart, technique, playPattern, role, aerialWon, firstTime, oneOnOne,
           underPressure, leadUp] = shot.situation;
    pack(place, players, setPiece, bodyPart, technique, playPattern, role, aerialWon, firstTime, oneOnOne,
         underPressure, leadUp, shot.event, shot.event.context, shot.xg, shot.xgIsProviders);
}

void packFields(auto& pack, MatchSetup& setup) {
    pack(setup.id, setup.title, setup.competition, setup.date, setup.providerId, setup.formats, setup.credits,
         setup.simulated, setup.pitch, setup.roster, setup.periods, setup.warnings, setup.reportCredit);
    for (TeamInfo& team : setup.teams)
        pack(team.name, team.colour, team.providerId, team.id);
}

void packFields(auto& pack, RecordedNeeds& needs) {
    pack(needs.met, needs.periodsWithOpponents);
}

void packFields(auto& pack, TeamTerms& terms) {
    auto& [groups, parts, whens, whoms, numbers, players, needs, team] = terms;
    pack(groups, parts, whens, whoms, numbers, players, needs, team);
}

void packFields(auto& pack, MatchRecord& record) {
    IndexedMatch& match = record.summary;
    pack(match.setup, match.score, match.scoreIsKnown, match.hasTracking, match.hasVideo, match.events, match.tags,
         match.detections, match.reviewed);
    FilterWords& words = record.words;
    pack(words.types, words.clubCodes, words.providerCodes, words.momentCodes, words.outcomes, words.labels,
         words.setPieces, words.phases, words.periods, words.hasThreat, words.hasDetections);
    pack(record.mark, record.events, record.terms[0], record.terms[1], record.shots, record.shotsOfAllSources,
         record.hasProvidersXg, record.wholeDigest);
}

namespace {

QByteArray packShots(const MatchShots& shots) {
    Packer pack;
    pack(shots.shots, shots.ownGoals);
    for (const Event& ownGoal : shots.ownGoals)
        pack(ownGoal.context);
    return pack.bytes();
}

void keepShots(const MatchAnalysis& analysis, MatchRecord& record) {
    const auto keep = [&](const MatchShots& shots) {
        record.hasProvidersXg |= std::ranges::any_of(shots.shots, &Shot::xgIsProviders);
        return packShots(shots);
    };
    record.shots = keep(analysis.shots);
    const CountedMatch& match = analysis.match();
    EventList all;
    for (const Event& event : match.events)
        if ((event.type == EventType::Shot || event.type == EventType::OwnGoal) && event.at.period != shootOutPeriod)
            all.push_back(&event);
    if (all.size() != analysis.shots.shots.size() + analysis.shots.ownGoals.size())
        record.shotsOfAllSources = keep(ratedShots(match, all, *analysis.xgModel));
}

} // namespace

MatchShots MatchRecord::unpackShots(std::optional<Source> source) const {
    MatchShots result{.match = summary.setup, .score = summary.score, .scoreIsKnown = summary.scoreIsKnown};
    Unpacker unpack(source && !shotsOfAllSources.isEmpty() ? shotsOfAllSources : shots);
    unpack(result.shots, result.ownGoals);
    for (Event& ownGoal : result.ownGoals)
        unpack(ownGoal.context);
    if (const Filter ofSource{.source = source}; source) {
        std::erase_if(result.shots, [&](const Shot& shot) { return !ofSource.accepts(shot.event, summary.setup); });
        std::erase_if(result.ownGoals, [&](const Event& goal) { return !ofSource.accepts(goal, summary.setup); });
    }
    return result;
}

IndexedMatch summaryOf(const CountedMatch& match) {
    IndexedMatch summary{.score = match.score,
                         .scoreIsKnown = match.scoreIsKnown,
                         .hasTracking = match.tracking != nullptr,
                         .hasVideo = !match.videos.empty(),
                         .events = int(match.counted.size())};
    // Through the bytes, so that one list says which parts of the setup are kept.
    Packer pack;
    pack(static_cast<const MatchSetup&>(match));
    Unpacker(pack.view())(summary.setup);
    for (const Event& event : match.events) {
        summary.tags += event.source == Source::Labelled && event.confirmed();
        summary.detections += event.source == Source::Detected;
        summary.reviewed += event.source == Source::Detected && event.review != Review::Pending;
    }
    return summary;
}

RecordPtr recordOf(const MatchAnalysis& analysis, QByteArray whole) {
    const CountedMatch& match = analysis.match();
    auto record = std::make_shared<MatchRecord>();
    record->summary = summaryOf(match);
    record->mark = contentMark(match);
    record->words = FilterWords(match);
    record->events = EventRows(match);
    record->terms = termsOf(analysis.facts);
    for (const TeamTerms& terms : record->terms)
        record->events.markMomentsInFigures(terms);
    keepShots(analysis, *record);
    record->wholeDigest = whole.isEmpty() ? QString() : digestOf(whole);
    record->keepWhole(std::move(whole));
    return record;
}

StoredRecord MatchRecord::stored() const {
    Packer pack;
    pack(*this);
    return {pack.bytes(), events.rows, keptWhole()};
}

QByteArray MatchRecord::keptWhole() const {
    const std::scoped_lock lock(mutex_);
    return whole_;
}

void MatchRecord::keepWhole(QByteArray whole) const {
    const std::scoped_lock lock(mutex_);
    whole_ = std::move(whole);
}

RecordPtr recordFromStored(const StoredRecord& stored) {
    auto record = std::make_shared<MatchRecord>();
    Unpacker(stored.facts)(*record);
    record->events.rows = stored.events;
    return record;
}

} // namespace rondo
