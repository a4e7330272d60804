#pragma once

#include "document/workspace.h"
#include "library/sets/match_set.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace rondo {

class ChipRow;
class FilterDetails;
struct FilterOffer;

/// What a panel filters: the open match whatever is chosen, the chosen matches, or only their shots.
enum class FilterUse : std::uint8_t { OpenMatch, ChosenMatches, ChosenShots };

/// Shows and changes the workspace's filter: kind, team, player, outcome and period at one click each, and the rest
/// on demand.
class FilterPanel : public QWidget {
    Q_OBJECT
public:
    explicit FilterPanel(Workspace& workspace, FilterUse use = FilterUse::OpenMatch, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    const FilterWords& wordsOf(const MatchSet& set);
    void showKinds(const FilterOffer& offer);
    void showPlayers(Team team);
    void showPlayersOfSet(const FilterOffer& offer);
    void clear();
    void showSummary();

    Workspace& workspace_;
    FilterUse use_;
    QWidget* body_; ///< hidden while there is nothing to filter; the panel stays shown, so that it is refreshed
    ChipRow* clubCodes_;
    ChipRow* kinds_;
    std::array<ChipRow*, 2> teams_;
    ChipRow* outcomes_;
    ChipRow* periods_;
    QLabel* summary_;
    QToolButton* clear_;
    FilterDetails* details_;
    QWidget* detailsArea_;
    QStringList phrases_; ///< what the filter asks for

    /// Gathering a large set's words is slow, and most changes of the filter leave its matches as they are.
    struct {
        IndexPtr::weak_type index;
        std::vector<const IndexedMatch*> matches;
        FilterWords words;
    } lastSet_;
};

} // namespace rondo
