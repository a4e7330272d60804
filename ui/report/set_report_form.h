#pragma once

#include "library/sets/match_set.h"
#include "ui/report/pdf/season/set_report.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rondo {

class Workspace;

/// The options of a report over the chosen set of matches. The coach's notes are kept in the club's store, for each
/// team and player.
class SetReportForm : public QWidget {
    Q_OBJECT
public:
    explicit SetReportForm(Workspace& workspace);
    ~SetReportForm() override;

    SetReportKind kind() const;
    /// The chosen matches, of the player who is chosen here if there is one.
    MatchSet set() const;
    QString notes() const;
    QString credit() const;
    /// What its button plays.
    void setPlaylist(Playlist playlist);

signals:
    void changed();

private:
    void listPlayers();
    void followSubject();
    void storeNotes();

    Workspace& workspace_;
    QComboBox* kind_;
    QComboBox* player_;
    QPushButton* play_;
    QLineEdit* credit_;
    QPlainTextEdit* notes_;
    QTimer pause_;     ///< runs while typed notes are not yet stored
    QString notesKey_; ///< of the team or player that the shown notes are on
    Playlist playlist_;
};

} // namespace rondo
