#include "ui/models/xg/xg_terms.h"

#include "analysis/xg/xg_model.h"
#include "document/workspace.h"
#include "ui/common/widgets.h"

#include <QMenu>

namespace rondo {
namespace {

struct BuiltInXg {
    QString path;
    QString title;
    QString description;
};

std::array<BuiltInXg, 2> builtInXgModels() {
    return {{{XgModel::openName, XgTermsBar::tr("Any use, as at a club"),
              XgTermsBar::tr("The open model learned from Wyscout's open matches (CC BY 4.0). It judges a shot by its "
                             "place and by the play before it.")},
             {QString(), XgTermsBar::tr("Non-commercial use only"),
              XgTermsBar::tr("This model learned from StatsBomb's open data, whose terms forbid commercial use. It "
                             "also sees where the other players stand, so it is more exact on tracking data.")}}};
}

} // namespace

XgTermsBar::XgTermsBar(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Terms of the xG model"));
    setProperty("role", "bar");
    QHBoxLayout* row = makeRow({makeParagraph(
        tr("How will you use expected goals (xG)? The more exact model is for non-commercial use only; the open "
           "one is free for clubs."),
        TextRole::Body)});
    setToolTip(tr("You can change this on the Models page."));
    row->setStretch(0, 1);
    row->setContentsMargins(14, 6, 8, 6);
    for (const BuiltInXg& model : builtInXgModels()) {
        QPushButton* button = makeButton(model.title, model.description);
        connect(button, &QPushButton::clicked, this,
                [&workspace, path = model.path] { workspace.setXgModelPath(path); });
        row->addWidget(button);
    }
    setLayout(row);
    connect(&workspace, &Workspace::modelsChanged, this, &XgTermsBar::showWhileUnanswered);
    connect(&workspace, &Workspace::matchReplaced, this, &XgTermsBar::showWhileUnanswered);
    connect(&workspace.library(), &Library::changed, this, &XgTermsBar::showWhileUnanswered);
    hide();
}

void XgTermsBar::setXgInView(bool inView) {
    xgInView_ = inView;
    showWhileUnanswered();
}

void XgTermsBar::showWhileUnanswered() {
    const bool hasMatches = workspace_.hasMatch() || !workspace_.library().entries().empty();
    setVisible(xgInView_ && hasMatches && !workspace_.hasChosenXgModel());
}

QMenu* builtInXgMenu(Workspace& workspace, QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setToolTipsVisible(true);
    for (const BuiltInXg& model : builtInXgModels()) {
        QAction* action =
            menu->addAction(model.title, menu, [&workspace, path = model.path] { workspace.setXgModelPath(path); });
        action->setToolTip(plainToolTip(model.description));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action, [&workspace, action, path = model.path] {
            action->setChecked(workspace.xgModelPath() == path);
        });
    }
    return menu;
}

} // namespace rondo
