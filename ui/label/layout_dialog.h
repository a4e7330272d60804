#pragma once

#include "document/workspace.h"
#include "match/pad_items.h"
#include "ui/common/form_dialog.h"

class QLineEdit;
class QPushButton;
class QScrollArea;
class QTabBar;

namespace rondo {

class ButtonForm;
class LayoutCanvas;

/// Edits the code window: its pages, where its buttons lie, and what each does.
class LayoutDialog : public FormDialog {
    Q_OBJECT
public:
    LayoutDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    /// The match's code that a button was when the dialog opened, so that its events can follow a change.
    struct Origin {
        std::size_t index = 0;
        Code code;
    };

    QLayout* makeAddButtons();
    QLayout* makePageControls();
    QLayout* makeFileButtons();
    void takeLayout(const CodeLayout& layout);
    void showPages(int page);
    void select(int index);
    void refresh();
    int page() const;

    void add(PadItem item, int width);
    void change(const PadItem& item);
    void removeSelected();
    void removePage();
    void swapTeams();
    /// Throws Error for a name that is missing, and for a name or key that is used twice.
    CodeLayout enteredLayout() const;

    Workspace& workspace_;
    CodeLayout layout_; ///< all but the buttons; it has at least one page
    PadItems items_;
    std::vector<std::optional<Origin>> origins_; ///< one for each of items_
    int selected_ = -1;
    QTabBar* pages_;
    QLineEdit* pageName_;
    QPushButton* removePage_;
    QPushButton* remove_;
    QScrollArea* scroller_;
    LayoutCanvas* canvas_;
    ButtonForm* form_;
};

} // namespace rondo
