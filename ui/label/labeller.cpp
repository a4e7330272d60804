#include "ui/label/labeller.h"

#include "edit/event_edits.h"
#include "edit/quick_label.h"
#include "match/code_keys.h"
#include "match/live_clock.h"
#include "match/player_names.h"
#include "ui/label/shot_question.h"
#include "ui/match/events/field_box.h"

#include <QDateTime>

namespace rondo {
namespace {

Moment taggingMoment(const MatchSetup& match, const Playhead& playhead) {
    return (match.videos.empty() ? runningMoment(match, timeOfDay()) : std::nullopt).value_or(playhead.moment());
}

} // namespace

Micros timeOfDay() {
    return QDateTime::currentMSecsSinceEpoch() * 1000;
}

Labeller::Labeller(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        startedSpans_.clear();
        openSpans_.clear();
        newEvent_ = 0;
        stretchStart_.reset();
        rival_.reset();
        team_ = Team::None;
        emit openMarksChanged();
    });
    workspace.onChange(MatchPart::Events, this, &Labeller::findOpenSpans);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        digits_.clear();
        typingReceiver_ = false;
        newEvent_ = 0;
    });
    questionFarShots(workspace, this);
}

Moment Labeller::now() const {
    return taggingMoment(workspace_.match(), workspace_.playhead());
}

bool Labeller::isOpen(const Code& code) const {
    return isSpanCode(code) && std::ranges::count(openSpans_, code.spanName(), &OpenSpan::name) > 0;
}

void Labeller::press(const Code& code) {
    emit pressed();
    if (isOpen(code))
        return endSpan(code);
    rival_.reset();
    const Playhead& playhead = workspace_.playhead();
    const Match& match = workspace_.match();
    const auto [event, rival] = codedEvent(match, code, now(), playhead.playing() ? playhead.speed() : 0, team_);
    const Event* same = findSameLabel(match, event);
    if (const Event* known = same ? same : shotEndedBy(*workspace_.document().stated(), event, code, now())) {
        amend(code, known->id);
    } else {
        add(code, event);
        if (rival)
            offerRival(*rival);
    }
    if (isLiveMatch(workspace_.match()) && workspace_.match().clockRuns.empty() && workspace_.match().videos.empty())
        emit workspace_.noticed(tr("The clock has not been started, so this went in at the playhead."));
    revealNewEvent();
}

void Labeller::add(const Code& code, const Event& event) {
    const std::vector<EventId> added =
        workspace_.edit(tr("Add %1").arg(codeTitle(code)), [&, moment = now()](Match& match) {
            match.events.push_back(event);
            switchSpans(match, code, openSpans_, moment);
        });
    workspace_.select({added.front()});
    newEvent_ = added.front();
    startedSpans_.insert(added.begin() + (isSpanCode(code) ? 0 : 1), added.end());
    findOpenSpans();
}

/// The press says more of an event that is there already.
void Labeller::amend(const Code& code, EventId id) {
    const int undoIndex = workspace_.document().undoStack().index();
    const auto say = [&](Event& event) {
        if (code.outcome != Outcome::Unknown)
            setEventOutcome(event, code.outcome);
        if (code.setPiece != SetPiece::None)
            event.setPiece = code.setPiece;
        if (!code.name.isEmpty() && event.source == Source::Labelled)
            event.code = code.name;
        if (event.team == Team::None)
            event.team = code.team;
    };
    const std::vector<EventId> started =
        workspace_.edit(tr("Add %1").arg(codeTitle(code)), [&, moment = now()](Match& match) {
            correctEvent(*match.findEvent(id), say);
            switchSpans(match, code, openSpans_, moment);
        });
    workspace_.select({id});
    newEvent_ = id;
    startedSpans_.insert(started.begin(), started.end());
    findOpenSpans();
    if (workspace_.document().undoStack().index() == undoIndex)
        emit workspace_.noticed(tr("That is labelled already"));
}

void Labeller::offerRival(Event rival) {
    const CountedMatch& match = workspace_.match();
    const Event& shown = *workspace_.currentEvent();
    const auto nameOf = [&](const Event& event) {
        return tr("%1 (%2)").arg(calledName(match, event.playerKey()), match.teamName(event.team));
    };
    rival.id = shown.id;
    rival_ = std::move(rival);
    const QString doubt = isKeyTaken(match.codes, QStringLiteral("Q"))
                              ? tr("%1 by %2, but it may have been %3.")
                              : tr("%1 by %2, but it may have been %3. Press Q to swap them.");
    emit workspace_.offered(doubt.arg(kindTitle(shown), nameOf(shown), nameOf(*rival_)),
                            {{nameOf(*rival_), [this] { takeRival(); }}}, true);
}

void Labeller::takeRival() {
    const Event* shown = rival_ ? workspace_.match().findEvent(rival_->id) : nullptr;
    if (!shown)
        return;
    Event other = std::exchange(*rival_, *shown);
    other.labels = shown->labels;
    other.note = shown->note;
    workspace_.edit(tr("Change player"), [&](Match& match) { *match.findEvent(other.id) = other; });
    workspace_.select({other.id});
    offerRival(*rival_);
}

void Labeller::endSpan(const Code& code) {
    const EventId id = std::ranges::find(openSpans_, code.spanName(), &OpenSpan::name)->id;
    workspace_.edit(tr("End %1").arg(codeTitle(code)),
                    [&, moment = now()](Match& match) { endSpanAt(match, id, moment); });
    workspace_.select({id});
}

void Labeller::findOpenSpans() {
    if (startedSpans_.empty())
        return;
    const CodeLayout& layout = workspace_.match().codes;
    OpenSpans open;
    for (const Event& event : workspace_.match().events) {
        if (event.type != EventType::Other || event.endTime || !startedSpans_.contains(event.id))
            continue;
        if (const Code* code = layout.find(event); code && isSpanCode(*code))
            open.push_back({code->spanName(), event.id});
    }
    if (open == openSpans_)
        return;
    openSpans_ = open;
    // The project holds each open span as ending now. This has no reference to the labeller, which ends first.
    const auto endNow = [&playhead = workspace_.playhead(), open](Match& match) {
        for (const OpenSpan& span : open)
            if (const Event* event = match.findEvent(span.id); event && !event->endTime)
                endSpanAt(match, span.id, taggingMoment(match, playhead));
    };
    workspace_.document().setProvisionalEnding(open.empty() ? Document::Change() : endNow);
    emit openMarksChanged();
}

void Labeller::revealNewEvent() {
    const Filter filter = workspace_.filter();
    const Event* event = filter == Filter() || newEvent_ == 0 ? nullptr : workspace_.match().findEvent(newEvent_);
    if (!event || filter.accepts(*event, workspace_.match()))
        return;
    workspace_.setFilter({});
    emit workspace_.offered(tr("The filter was cleared, since it hid the new event."),
                            {{tr("Filter again"), [&workspace = workspace_, filter] { workspace.setFilter(filter); }}},
                            true);
}

void Labeller::correct(const std::function<void(Event&)>& change, MergeKind kind) {
    if (workspace_.selection().empty())
        return emit workspace_.noticed(tr("Press a code first, then give its player, place or descriptors"));
    correctSelection(workspace_, change, kind);
    revealNewEvent();
}

void Labeller::toggle(const Descriptor& descriptor) {
    const Event* current = workspace_.currentEvent();
    const bool had = current && hasDescriptor(*current, descriptor);
    correct([&](Event& event) { setDescriptor(event, descriptor, !had); });
}

void Labeller::setTeam(Team team) {
    team_ = team;
    digits_.clear();
    typingReceiver_ = false;
    if (!workspace_.selection().empty())
        correct([team](Event& event) { setEventPlayer(event, {team, event.player}); });
}

void Labeller::setPlayer(const PlayerKey& player) {
    team_ = player.team;
    correct([&](Event& event) { setEventPlayer(event, player); });
}

void Labeller::setReceiver(const PlayerKey& player) {
    correct([&](Event& event) {
        if (event.team == player.team && event.player != player.number)
            setEventReceiver(event, player.number);
    });
}

void Labeller::expectReceiver() {
    digits_.clear();
    typingReceiver_ = true;
}

void Labeller::typeDigit(int digit) {
    constexpr int secondDigitWithinMs = 1200;
    const bool continues = digits_.size() == 1 && !sinceDigit_.hasExpired(secondDigitWithinMs);
    if (continues) {
        // The first digit was only half of a number, and must leave no player of its own in the roster.
        if (workspace_.document().undoStack().index() == undoIndexAfterDigit_)
            workspace_.document().undoStack().undo();
    } else {
        typingReceiver_ = typingReceiver_ && digits_.isEmpty();
        digits_.clear();
    }
    digits_ += QString::number(digit);
    sinceDigit_.start();
    const QString number = QString::number(digits_.toInt());
    const int undoIndex = workspace_.document().undoStack().index();
    correct([&](Event& event) {
        if (typingReceiver_)
            setEventReceiver(event, number);
        else
            setEventPlayer(event, {event.team != Team::None ? event.team
                                   : team_ != Team::None    ? team_
                                                            : Team::Home,
                                   number});
    });
    undoIndexAfterDigit_ = workspace_.document().undoStack().index() == undoIndex ? -1 : undoIndex + 1;
}

void Labeller::clickPitch(Point place, const std::optional<PlayerKey>& player, bool isEnd) {
    correct([&](Event& event) {
        if (player && !isEnd)
            return setEventPlayer(event, *player);
        (isEnd ? event.endPlace : event.place) = place;
        if (player && player->team == event.team)
            setEventReceiver(event, player->number);
    });
}

void Labeller::movePlace(Point by) {
    correct(
        [by](Event& event) {
            event.place = (event.place.known() ? event.place : Point{0, 0}) + by;
        },
        MergeKind::EventPlace);
}

void Labeller::retimeByFrames(int frames) {
    if (const Event* event = workspace_.currentEvent()) {
        workspace_.playhead().seek(event->at);
        workspace_.playhead().step(frames);
        retimeToPlayhead();
    }
}

void Labeller::retimeToPlayhead() {
    const Event* event = workspace_.currentEvent();
    const Moment now = workspace_.playhead().moment();
    if (event && event->source != Source::Measured && event->at.period == now.period)
        workspace_.edit(tr("Retime event"),
                        [&](Match& match) { shiftEvents(match, workspace_.selection(), now.time - event->at.time); });
}

void Labeller::goToTouch(int direction) {
    workspace_.playhead().pause();
    if (const std::optional<Moment> touch =
            neighbouringTouch(workspace_.match(), workspace_.playhead().moment(), direction))
        workspace_.playhead().seek(*touch);
}

void Labeller::startStretch() {
    const Moment now = workspace_.playhead().moment();
    stretchStart_ = stretchStart_ == now ? std::nullopt : std::optional(now);
    emit openMarksChanged();
}

void Labeller::endStretch(Coverage coverage) {
    const CountedMatch& before = workspace_.match();
    const Moment now = workspace_.playhead().moment();
    std::optional<Moment> start = std::exchange(stretchStart_, std::nullopt);
    emit openMarksChanged();
    if (!start)
        for (const Stretches* marked : {&before.labelled, &before.excluded})
            for (const Stretch& stretch : *marked)
                if (stretch.period == now.period && stretch.end <= now.time)
                    start = std::max(start, std::optional(Moment{stretch.period, stretch.end}));
    if (!start) {
        emit workspace_.noticed(tr("Mark where the stretch starts first, with ["));
        return;
    }
    const bool excludes = coverage == Coverage::Excluded;
    const Stretches stretches = stretchesBetween(before, *start, now);
    const std::size_t countedBefore = before.counted.size();
    workspace_.edit(excludes ? tr("Exclude stretch") : tr("Mark stretch as labelled"), [&](Match& match) {
        for (const Stretch& stretch : stretches)
            (excludes ? match.excluded : match.labelled).add(stretch);
        if (!excludes)
            match.excluded = match.excluded.without(stretches);
    });
    const QString length = formatDuration(stretches.duration());
    QStringList lines{
        (excludes ? tr("%1 excluded from training and testing") : tr("%1 marked as fully labelled")).arg(length)};
    if (const std::size_t counted = workspace_.match().counted.size(); counted < countedBefore)
        lines << tr("%n event(s) that nobody accepted no longer count there. Label or accept the true ones.", nullptr,
                    int(countedBefore - counted));
    emit workspace_.noticed(lines.join('\n'));
}

} // namespace rondo
