#pragma once

#include "document/merge_id.h"
#include "match/counted_match.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace rondo {

class Workspace;

/// The title, note, ends, camera and freezes of one clip.
class ClipEditor : public QWidget {
    Q_OBJECT
public:
    explicit ClipEditor(Workspace& workspace, QWidget* parent = nullptr);

    void setClip(const Clip& clip);

signals:
    void edited(const QString& text, const rondo::Clip& clip, rondo::MergeId merge);
    void drawRequested(rondo::Micros time);

private:
    enum class End { Start, Finish };

    QLayout* makeTrimRow(End end, QLabel* time);
    QLayout* makeFreezeRow();
    void trim(End end, Moment to);

    Workspace& workspace_;
    Clip clip_;
    QLineEdit* title_;
    QLineEdit* note_;
    QLabel* start_;
    QLabel* finish_;
    QComboBox* camera_;
    QComboBox* freezes_;
    QWidget* freezeRow_;
};

/// The moment at which the video frame on screen begins, or the one `later` frames on.
Moment frameOnScreen(Workspace& workspace, int later = 0);

} // namespace rondo
