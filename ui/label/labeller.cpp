#include "ui/label/labeller.h"

#include "edit/event_edits.h"
#include "edit/quick_label.h"
#include "match/player_names.h"
#include "ui/match/events/field_box.h"

namespace rondo {
namespace {

/// A span stays in its period, and runs backwards from its start where `now` lies before that.
void endSpanAt(Match& match, EventId id, Moment now) {
    Event* span = match.findEvent(id);
    if (!span)
        return;
    const Stretch period = match.findPeriod(span->at.period)->span;
    const Micros other = std::clamp(now, period.start(), Moment{period.period, period.end - 1}).time;
    span->endTime = std::max(span->at.time, other);
    span->at.time = std::min(span->at.time, other);
}

} // namespace

Labeller::Labeller(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        openSpans_.clear();
        stretchStart_.reset();
        rival_.reset();
        team_ = Team::None;
    });
    workspace.onChange(MatchPart::Events, this, [this] {
        std::erase_if(openSpans_, [this](const auto& span) { return !workspace_.match().findEvent(span.second); });
        emit openMarksChanged();
    });
    connect(this, &Labeller::openMarksChanged, this, &Labeller::keepOpenSpansStored);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        digits_.clear();
        typingReceiver_ = false;
    });
}

void Labeller::press(const Code& code) {
    if (code.span && isOpen(code))
        return endSpan(code);
    rival_.reset();
    const Playhead& playhead = workspace_.playhead();
    QuickLabel made =
        quickLabel(workspace_.match(), code, playhead.moment(), playhead.playing() ? playhead.speed() : 0);
    Event& event = made.event;
    if (event.team == Team::None && event.type != EventType::Out && !workspace_.match().tracking)
        event.team = team_;
    if (const Event* same = findSameLabel(workspace_.match(), event)) {
        workspace_.select({same->id});
        if (code.outcome != Outcome::Unknown)
            return correctSelection(workspace_, [&](Event& existing) { setEventOutcome(existing, code.outcome); });
        emit workspace_.noticed(tr("That is labelled already"));
        return;
    }
    const std::vector<EventId> added =
        workspace_.edit(tr("Add %1").arg(codeTitle(code)), [&](Match& match) { match.events.push_back(event); });
    workspace_.select(added);
    if (made.rival && !code.span)
        offerRival(std::move(*made.rival));
    if (code.span) {
        openSpans_[code.name] = added.front();
        emit openMarksChanged();
    }
}

void Labeller::offerRival(Event rival) {
    const CountedMatch& match = workspace_.match();
    const Event& shown = *workspace_.currentEvent();
    const auto nameOf = [&](const Event& event) {
        return tr("%1 (%2)").arg(calledName(match, event.playerKey()), match.teamName(event.team));
    };
    rival.id = shown.id;
    rival_ = std::move(rival);
    emit workspace_.offered(tr("%1 by %2, but it may have been %3. Press Q to swap them.")
                                .arg(kindTitle(shown), nameOf(shown), nameOf(*rival_)),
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
    const EventId id = openSpans_.extract(code.name).mapped();
    keepOpenSpansStored();
    const Moment now = workspace_.playhead().moment();
    workspace_.edit(tr("End %1").arg(codeTitle(code)), [&](Match& match) { endSpanAt(match, id, now); });
    workspace_.select({id});
    emit openMarksChanged();
}

void Labeller::keepOpenSpansStored() {
    // It holds no reference to the labeller, which the document outlives.
    const auto endAtPlayhead = [&playhead = workspace_.playhead(), spans = openSpans_](Match& match) {
        for (const auto& [code, id] : spans)
            endSpanAt(match, id, playhead.moment());
    };
    workspace_.document().setProvisionalEnding(openSpans_.empty() ? Document::Change() : endAtPlayhead);
}

std::vector<Moment> Labeller::openMarks() const {
    std::vector<Moment> marks;
    for (const auto& span : openSpans_)
        marks.push_back(workspace_.match().findEvent(span.second)->at);
    if (stretchStart_)
        marks.push_back(*stretchStart_);
    return marks;
}

void Labeller::toggle(const Label& label) {
    const Event* current = workspace_.currentEvent();
    if (!current)
        return;
    const bool had = std::ranges::count(current->labels, label) > 0;
    correctSelection(workspace_, [&](Event& event) { setEventLabel(event, label, !had); });
}

void Labeller::setTeam(Team team) {
    team_ = team;
    digits_.clear();
    typingReceiver_ = false;
    correctSelection(workspace_, [team](Event& event) { setEventPlayer(event, {team, event.player}); });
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
    correctSelection(workspace_, [&](Event& event) {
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
    if (workspace_.selection().empty()) {
        emit workspace_.noticed(tr("Press a code first, then click its player or place"));
        return;
    }
    correctSelection(workspace_, [&](Event& event) {
        if (player && !isEnd)
            return setEventPlayer(event, *player);
        (isEnd ? event.endPlace : event.place) = place;
        if (player && player->team == event.team)
            setEventReceiver(event, player->number);
    });
}

void Labeller::movePlace(Point by) {
    correctSelection(
        workspace_,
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
    if (event && event->at.period == now.period)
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
