#pragma once

#include "document/chosen_matches.h"
#include "document/workspace.h"

#include <QTimer>
#include <QWidget>

namespace rondo {

class LazyRefresh;

/// A view of the chosen set of matches. It refreshes only while it is shown.
class SetTab : public QWidget {
    Q_OBJECT
public:
    explicit SetTab(Workspace& workspace, QWidget* parent = nullptr);

protected:
    /// `set` has at least one match.
    virtual void refresh(const MatchSet& set) = 0;

    void requestRefresh();
    Workspace& workspace() const { return workspace_; }
    /// As Jobs::run(). It stops the tab's earlier work of that `name`, and so does a change of the set. While
    /// work with no name takes long, or once it was stopped, what the tab shows is out of date and is greyed out.
    template <class Work, class Done>
    void count(Work work, Done done, const QString& name = {}) {
        if (name.isEmpty())
            outdated_.start();
        workspace_.jobs().run(optionsFor(name), this, std::move(work), [this, name, done](auto result) {
            if (name.isEmpty()) {
                outdated_.stop();
                setEnabled(true);
            }
            done(std::move(result));
        });
    }

private:
    JobOptions optionsFor(const QString& name);

    Workspace& workspace_;
    LazyRefresh* lazy_;
    std::set<QString> jobKeys_;
    QTimer outdated_;
};

/// More clips than this are no longer something to watch.
constexpr int mostClipsToWatch = 5000;

/// Plays what `cut` gives, which runs on another thread, as a playlist that is named by `what` and by the set.
void watchClips(Workspace& workspace, const MatchSet& set, const QString& what,
                std::function<std::vector<Clip>(const Progress&)> cut);
/// The same for what lies behind a number of tableOf().
void watchFigure(Workspace& workspace, const MatchSet& set, const SeasonRow& row, Figure figure);

/// "Milan 3 – 3 Liverpool"
QString resultLine(const IndexedMatch& match);
/// Those of the figures that any of `rows` has. Under a filter for some events, it must be above zero in one.
Figures knownFigures(const MatchSet& set, std::span<const SeasonRow> rows);

/// The tabs that follow, over the credits of the data and the model.
SetTab* makeSetViews(Workspace& workspace, QWidget* parent);
SetTab* makeTeamsTab(Workspace& workspace);
SetTab* makeMatchesTab(Workspace& workspace);
SetTab* makeMapsTab(Workspace& workspace);
SetTab* makeSetPlayersTab(Workspace& workspace);
SetTab* makeSetMatrixTab(Workspace& workspace);
/// For the side of the page: the matches of the set, and a button that plays all that passes the filter.
SetTab* makeMemberList(Workspace& workspace);

} // namespace rondo
