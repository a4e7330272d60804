#pragma once

#include <QFrame>

class QMenu;

// The choice between the two built-in xG models, which is a choice between the terms of their data.

namespace rondo {

class Workspace;

/// Asks which terms the user can accept. Once they have chosen any xG model, here or elsewhere, it never shows again.
class XgTermsBar : public QFrame {
    Q_OBJECT
public:
    explicit XgTermsBar(Workspace& workspace);

    /// The question is asked only beside a page that shows xG.
    void setXgInView(bool inView);

private:
    void showWhileUnanswered();

    Workspace& workspace_;
    bool xgInView_ = false;
};

/// A menu that puts either built-in model in use.
QMenu* builtInXgMenu(Workspace& workspace, QWidget* parent);

} // namespace rondo
