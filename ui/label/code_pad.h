#pragma once

#include "ui/label/labeller.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;

namespace rondo {

class LineUps;
class PadButton;
class TeamButtons;

/// The code window: a page of the layout's buttons, and below it the descriptors that follow the selected event's code.
class CodePad : public QWidget {
    Q_OBJECT
public:
    CodePad(Workspace& workspace, Labeller& labeller, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Placed {
        QWidget* widget = nullptr;
        PadItem item;
    };

    void refresh();
    void takeLayout();
    void showPage();
    QWidget* makeWidget(const PadItem& item, QWidget* parent);
    void showFollowers(const std::vector<Descriptor>& descriptors);
    void arrange();

    Workspace& workspace_;
    Labeller& labeller_;
    LineUps* lineUps_;
    QTabBar* pages_;
    QScrollArea* scroller_;
    QWidget* page_;
    QWidget* followerArea_;
    QLabel* followerHint_;
    std::optional<CodeLayout> layout_; ///< absent when the buttons need making again
    PadItems items_;
    int rows_ = 0;         ///< of the tallest page, so that nothing below moves with the page
    int followerRows_ = 0; ///< likewise
    std::vector<Placed> onPage_;
    std::vector<Placed> followers_;
    std::vector<Descriptor> followerDescriptors_;
};

} // namespace rondo
