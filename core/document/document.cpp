#include "document/document.h"

#include "base/error.h"
#include "base/memory.h"
#include "document/match_diff.h"
#include "match/identity.h"

#include <QFileInfo>

#include <unordered_set>

namespace rondo {

namespace {

/// Numbers the added events that have no id, or are copies of another. Returns their ids.
std::vector<EventId> numberNewEvents(EventDiff& diff, const std::vector<Event>& events, EventId& nextId) {
    std::unordered_set<EventId> freed;
    for (const Event& event : diff.removed)
        freed.insert(event.id);
    std::unordered_set<EventId> taken;
    if (std::ranges::any_of(diff.added, [&](const Event& event) { return event.id > 0 && !freed.contains(event.id); }))
        for (const Event& event : events)
            if (!freed.contains(event.id))
                taken.insert(event.id);
    for (const Event& event : diff.added)
        nextId = std::max(nextId, event.id + 1);
    std::vector<EventId> newIds;
    for (Event& event : diff.added)
        if (event.id <= 0 || !taken.insert(event.id).second)
            event.id = newIds.emplace_back(nextId++);
    return newIds;
}

/// With room for some more events, so that adding one does not move all the others.
Match copyToEdit(const Match& match) {
    constexpr std::size_t room = 16;
    Match copy;
    copy.events.reserve(match.events.size() + room);
    copy = match;
    return copy;
}

} // namespace

class Document::DiffCommand : public QUndoCommand {
public:
    DiffCommand(Document& document, const QString& text, MatchDiff diff, MergeId merge)
        : QUndoCommand(text), document_(document), merge_(merge), steps_{std::move(diff)} {}

    int id() const override { return merge_.kind == MergeKind::None ? -1 : int(merge_.kind); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const DiffCommand*>(other);
        if (next->merge_ != merge_)
            return false;
        steps_.push_back(next->steps_.front());
        return true;
    }

    void redo() override {
        document_.apply([this](Match& match) {
            for (const MatchDiff& step : steps_)
                step.redo(match);
        });
    }

    void undo() override {
        document_.apply([this](Match& match) {
            for (auto step = steps_.rbegin(); step != steps_.rend(); ++step)
                step->undo(match);
        });
    }

private:
    Document& document_;
    MergeId merge_;
    std::vector<MatchDiff> steps_;
};

class Document::SelfInverseCommand : public QUndoCommand {
public:
    SelfInverseCommand(Document& document, const QString& text, Change change)
        : QUndoCommand(text), document_(document), change_(std::move(change)) {}

    void redo() override { document_.apply(change_); }
    void undo() override { redo(); }

private:
    Document& document_;
    Change change_;
};

Document::Document() : stated_(std::make_shared<Match>()), match_(countMatch({})) {
    keepFreedMemory();
    watch_.setInterval(1000);
    connect(&watch_, &QTimer::timeout, this, [this, ticks = 0]() mutable {
        // After a failure only an edit tries again, since a try can keep the window waiting for seconds.
        constexpr int ticksPerProvisionalSave = 5;
        const bool isEndingDue = provisionalEnding_ && ++ticks % ticksPerProvisionalSave == 0;
        if (saveError_.isEmpty() && (isEndingDue || writer_->outsideChange() != OutsideChange::None))
            save();
    });
}

void Document::reset(MatchPtr match, std::unique_ptr<ProjectWriter> writer) {
    stated_ = std::move(match);
    match_ = countMatch(*stated_);
    writer_ = std::move(writer);
    writer_ ? watch_.start() : watch_.stop();
    saveError_.clear();
    otherVersion_.clear();
    provisionalEnding_ = {};
    nextId_ = 1;
    for (const Event& event : match_->events)
        nextId_ = std::max(nextId_, event.id + 1);
    undoStack_.clear();
    emit fileStateChanged();
}

void Document::setWriter(std::unique_ptr<ProjectWriter> writer) {
    writer_ = std::move(writer);
    writer_ ? watch_.start() : watch_.stop();
    if (QFileInfo(otherVersion_) == QFileInfo(path()))
        otherVersion_.clear();
    save();
    emit fileStateChanged();
}

std::vector<EventId> Document::edit(const QString& text, const Change& change, MergeId merge) {
    Match after = copyToEdit(*match_);
    change(after);
    EventDiff events = statedDiff(stated_->events, match_->events, after.events);
    std::vector<EventId> newIds = numberNewEvents(events, stated_->events, nextId_);
    // An unchanged setup covers the unchanged events already.
    if (static_cast<const MatchSetup&>(after) == *stated_)
        after.events = std::vector(events.added); // which frees the copy for the next one
    after.coverContent();
    assignIds(after);
    if (MatchDiff diff(*stated_, after, std::move(events)); !diff.empty())
        undoStack_.push(new DiffCommand(*this, text, std::move(diff), merge));
    return newIds;
}

void Document::editSelfInverse(const QString& text, const Change& change) {
    undoStack_.push(new SelfInverseCommand(*this, text, change));
}

void Document::apply(const Change& change) {
    auto next = std::make_shared<Match>(copyToEdit(*stated_));
    change(*next);
    next->orderEvents();
    // The workspace points into the old match until it has heard of the new one.
    const auto counted = std::make_shared<CountedMatch>(*next, match_->measured);
    const MatchParts parts = changedParts(*match_, *counted);
    counted->measuresAreOutdated = match_->measuresAreOutdated || parts.testAnyFlags(playParts);
    const CountedPtr previous = std::exchange(match_, counted);
    const std::vector<CountedPtr> earlier = std::exchange(replacedByMeasures_, {});
    stated_ = std::move(next);
    save();
    emit changed(parts);
}

void Document::setMeasures(MeasuredPtr measures) {
    replacedByMeasures_.push_back(std::exchange(match_, countMatch(*stated_, std::move(measures))));
    emit changed(MatchPart::Measures);
}

void Document::save() {
    if (!writer_)
        return;
    QString failure;
    std::optional<Rescue> rescue;
    try {
        if (const OutsideChange change = writer_->outsideChange(); change != OutsideChange::None)
            rescue = rescueMatch(writer_, change, matchToStore());
        else
            writer_->save(matchToStore());
    } catch (const Error& error) {
        failure = error.message();
    }
    if (rescue && rescue->cause != OutsideChange::LockedByOther && rescue->formerPath != path())
        otherVersion_ = rescue->formerPath;
    stayNewerThanOtherVersion();
    if (std::exchange(saveError_, failure) != failure || rescue)
        emit fileStateChanged();
    if (rescue)
        emit rescued(*rescue);
}

MatchPtr Document::matchToStore() const {
    if (!provisionalEnding_)
        return stated_;
    auto ended = std::make_shared<Match>(*stated_);
    provisionalEnding_(*ended);
    ended->orderEvents();
    return ended;
}

/// The match's files lead to its latest project. The other program may still be writing, or have a clock that is ahead.
void Document::stayNewerThanOtherVersion() {
    const QFileInfo other(otherVersion_);
    if (!otherVersion_.isEmpty() && other.exists() && other.lastModified() >= QFileInfo(path()).lastModified())
        writer_->setDate(other.lastModified().addSecs(2)); // FAT counts in steps of two seconds
}

} // namespace rondo
