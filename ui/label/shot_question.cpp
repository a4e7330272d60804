#include "ui/label/shot_question.h"

#include "base/format.h"
#include "base/tr.h"
#include "document/workspace.h"
#include "edit/coding.h"
#include "edit/event_edits.h"

namespace rondo {
namespace {

void askAboutShot(Workspace& workspace, const Event& shot, double metres) {
    const auto offer = [&workspace, id = shot.id](const QString& text,
                                                  const std::function<void(Match&, Event&)>& mend) {
        return Offer{text, [&workspace, id, text, mend] {
                         workspace.edit(text, [&](Match& match) {
                             if (Event* event = match.findEvent(id); event && doubtfulShotDistance(match, *event))
                                 correctEvent(*event, [&](Event& edited) { mend(match, edited); });
                         });
                     }};
    };
    const Match& match = workspace.match();
    std::vector<Offer> offers;
    if (!match.tracking) { // tracks show where the shot was, and which way the teams play
        offers = {offer(Tr::tr("Move it to the other end"),
                        [](Match&, Event& event) {
                            event.place = event.place * -1;
                            event.endPlace = event.endPlace * -1;
                        }),
                  offer(Tr::tr("They attack the other way"),
                        [](Match& edited, Event& event) { turnDirectionOfPlay(edited, event.at.period); })};
    }
    offers.push_back(offer(Tr::tr("It is the other team's"), [](Match&, Event& event) {
        setEventPlayer(event, {opponentOf(event.team), {}});
    }));
    emit workspace.offered(Tr::tr("This shot by %1 is %2 from the goal that they attack. Is that right?")
                               .arg(match.teamName(shot.team), formatMetres(metres)),
                           offers, true);
}

} // namespace

void questionFarShots(Workspace& workspace, QObject* owner) {
    struct Seen {
        EventId id = 0;
        bool wasDoubtful = false;
    };
    const auto look = [&workspace, seen = std::make_shared<Seen>()] {
        const Event* event = workspace.currentEvent();
        const std::optional<double> metres = event ? doubtfulShotDistance(workspace.match(), *event) : std::nullopt;
        const Seen before = std::exchange(*seen, {event ? event->id : 0, metres.has_value()});
        if (metres && before.id == event->id && !before.wasDoubtful)
            askAboutShot(workspace, *event, *metres);
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, owner, look);
    workspace.onChange(MatchPart::Events | MatchPart::Facts, owner, look);
}

} // namespace rondo
