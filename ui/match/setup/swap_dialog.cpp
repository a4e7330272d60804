#include "ui/match/setup/swap_dialog.h"

#include "base/error.h"
#include "match/swap_tracks.h"
#include "ui/common/widgets.h"

#include <QComboBox>

namespace rondo {

SwapDialog::SwapDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Swap two tracks"), parent), workspace_(workspace), from_(workspace.playhead().moment()),
      first_(described(new QComboBox, tr("First player"))), second_(described(new QComboBox, tr("Second player"))) {
    workspace.playhead().pause();
    const Match& match = workspace.match();
    const PeriodTracks* tracks = match.tracks(from_.period);
    std::vector<Point> places;
    for (const Player& player : match.roster) {
        if (const PlayerTrack* track = tracks ? tracks->find(player.key) : nullptr) {
            players_.push_back(player.key);
            places.push_back(tracks->placeAt(*track, from_.time));
            for (QComboBox* box : {first_, second_})
                box->addItem(match.teamName(player.key.team) + QStringLiteral(" · ") + match.playerName(player.key));
        }
    }
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t a = 0; a < places.size(); ++a) {
        for (std::size_t b = a + 1; b < places.size(); ++b) {
            if (distance(places[a], places[b]) < least) {
                least = distance(places[a], places[b]);
                first_->setCurrentIndex(int(a));
                second_->setCurrentIndex(int(b));
            }
        }
    }
    setContent(makeColumn({makeParagraph(tr("Where the tracker confused two players, each gets the other's track from "
                                            "%1 to the end of the period. Swap them again where the confusion ends.")
                                             .arg(match.formatMoment(from_)),
                                         TextRole::Body),
                           makeRow({first_, second_})}));
    setMinimumWidth(460);
}

void SwapDialog::apply() {
    if (first_->currentIndex() == second_->currentIndex())
        throw Error(tr("Choose two different players who are tracked in this period."));
    const PlayerKey a = players_[std::size_t(first_->currentIndex())];
    const PlayerKey b = players_[std::size_t(second_->currentIndex())];
    workspace_.document().editSelfInverse(tr("Swap tracks"),
                                          [a, b, from = from_](Match& match) { swapTracks(match, a, b, from); });
}

} // namespace rondo
