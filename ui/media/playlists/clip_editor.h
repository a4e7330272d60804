#pragma once

#include "document/merge_id.h"
#include "match/counted_match.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rondo {

class TrimBar;

struct ClipEdit {
    QString text; ///< for Undo
    std::function<void(Clip&)> change;
    MergeId merge;
    bool isForSelection = false; ///< it applies to every selected clip, not only to the one that is shown
};

/// The title, note, ends, look and freezes of one clip, or the text and length of a slide.
class ClipEditor : public QWidget {
    Q_OBJECT
public:
    explicit ClipEditor(QWidget* parent = nullptr);

    /// `match` is the clip's. It is null for a slide and while it is not at hand, which leaves the texts to edit.
    void setClip(const Clip& clip, const CountedPtr& match);
    /// The time that is on screen; nothing where the screen shows another match or period.
    void setShownTime(std::optional<Micros> time);
    /// Makes `time` the clip's start or end. Returns false where too little would be left.
    bool trimTo(Micros time, bool isStart);
    void editTitle();

signals:
    void edited(const rondo::ClipEdit& edit);
    void timeChosen(rondo::Micros time);
    void trimHereRequested(bool isStart);
    void drawRequested(rondo::Micros time);
    void zoomRequested();

private:
    QLayout* makeTrimRows();
    QLayout* makeLookRow();
    QLayout* makeFreezeRow();
    QLayout* makeSlideRow();
    void trim(Stretch span, MergeId merge);
    void showLook();

    Clip clip_;
    CountedPtr match_;
    QLineEdit* title_;
    QLineEdit* note_;
    TrimBar* trimBar_;
    QLabel* times_;
    std::array<QPushButton*, 2> here_{};
    QComboBox* speed_;
    QPushButton* zoom_;
    QPushButton* layers_;
    QComboBox* camera_;
    QComboBox* freezes_;
    QDoubleSpinBox* slideLength_;
    QWidget* footage_; ///< all that a slide does not have
    QWidget* freezeRow_;
    QWidget* slideRow_;
};

} // namespace rondo
