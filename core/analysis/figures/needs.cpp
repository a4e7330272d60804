#include "analysis/figures/recorded_needs.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr std::array<std::pair<EventType, Need>, 7> typeNeeds{{{EventType::Shot, Need::Shots},
                                                               {EventType::Recovery, Need::Recoveries},
                                                               {EventType::Clearance, Need::Clearances},
                                                               {EventType::Save, Need::Saves},
                                                               {EventType::Foul, Need::Fouls},
                                                               {EventType::Offside, Need::Offsides},
                                                               {EventType::Card, Need::Cards}}};

/// What one event proves that the data records, for both teams.
Needs provedBy(const Event& event, const EventFacts& facts) {
    Needs met;
    for (const auto& [type, need] : typeNeeds)
        met.setFlag(need, event.type == type);
    if (event.source == Source::Detected)
        met |= Need::Shots;
    if (event.source == Source::Provider && event.type == EventType::Foul)
        met |= Need::Offsides | Need::Cards;
    met.setFlag(Need::PassPaths, event.type == EventType::Pass && event.outcome == Outcome::Complete &&
                                     facts.from.known() && facts.to.known());
    met.setFlag(Need::PlacedRecoveries, event.type == EventType::Recovery && facts.from.known());
    met.setFlag(Need::SetPieces, event.setPiece != SetPiece::None);
    met.setFlag(Need::BuildUp, facts.setsUpShot);
    met.setFlag(Need::Crosses, event.cross);
    met.setFlag(Need::Saves, facts.action == ActionKind::Save);
    met.setFlag(Need::Tackles, isTackle(facts.action, facts.wonDuel));
    met.setFlag(Need::Interceptions, facts.action == ActionKind::Interception);
    met.setFlag(Need::Blocks, facts.action == ActionKind::Block);
    met.setFlag(Need::Duels, facts.wonDuel == true && facts.action != ActionKind::Tackle);
    met.setFlag(Need::TakeOns, facts.action == ActionKind::TakeOn);
    met.setFlag(Need::Dispossessions, facts.losesBall);
    met.setFlag(Need::Threat, event.context.threat.has_value());
    met.setFlag(Need::Opponents, !std::isnan(facts.nearestOpponent));
    return met;
}

} // namespace

std::array<RecordedNeeds, 2> recordedNeeds(const MatchFacts& facts, std::optional<Source> source) {
    const CountedMatch& match = facts.match();
    Needs recorded = facts.showsPossession() ? Need::BuildUp : Need::Nothing;
    std::array<Needs, 2> met;
    std::array<bool, 2> hasEvents{};
    std::vector<int> periodsWithOpponents;
    for (const Event* event : source ? Filter{.source = source}.apply(match) : facts.events()) {
        const Needs proved = provedBy(*event, facts.of(*event));
        recorded |= proved;
        if (proved.testFlag(Need::Opponents) && std::ranges::count(periodsWithOpponents, event->at.period) == 0)
            periodsWithOpponents.push_back(event->at.period);
        if (event->team == Team::None)
            continue;
        hasEvents[std::size_t(event->team)] = true;
        // A club that codes its corners has not recorded its passes.
        if (event->type == EventType::Pass && (event->setPiece == SetPiece::None || !event->goesByCode()))
            met[std::size_t(event->team)] |= Need::Passes;
    }
    const bool isVouchedFor = !match.labelled.empty() && source.value_or(Source::Labelled) == Source::Labelled;
    for (const auto& [type, need] : typeNeeds)
        if (isVouchedFor && (match.labelledTypes.empty() || match.labelledTypes.contains(type)))
            recorded |= need;
    for (std::size_t side = 0; side < 2; ++side) {
        // Many clubs tag only their own team.
        if (hasEvents[side])
            met[side] |= recorded;
        met[side].setFlag(Need::OpponentsShots, hasEvents[1 - side] && recorded.testFlag(Need::Shots));
        met[side].setFlag(Need::Tracking, match.tracking != nullptr);
        met[side].setFlag(Need::Score, match.scoreIsKnown);
        met[side].setFlag(Need::ShotOutcomes, facts.showsShotOutcomes());
        met[side].setFlag(Need::Possession, facts.showsPossession());
    }
    return {{{met[0], periodsWithOpponents}, {met[1], periodsWithOpponents}}};
}

Needs RecordedNeeds::under(const Filter& filter) const {
    Needs left = met;
    if (std::ranges::none_of(periodsWithOpponents, [&](int period) { return coversPeriod(filter, period); }))
        left.setFlag(Need::Opponents, false);
    if (!leavesPlayWhole(filter))
        left.setFlag(Need::Possession, false);
    return left;
}

std::array<Needs, 2> needsMet(const MatchFacts& facts, const Filter& filter) {
    const std::array<RecordedNeeds, 2> recorded = recordedNeeds(facts, filter.source);
    return {recorded[0].under(filter), recorded[1].under(filter)};
}

} // namespace rondo
