#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace rondo {

/// "Home 2 – 1 Away" in the teams' colours, marked where the match is simulated or the score only detected.
class Scoreboard : public QWidget {
    Q_OBJECT
public:
    explicit Scoreboard(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
    QString score_;
    QString remark_;
};

} // namespace rondo
