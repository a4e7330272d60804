#include "ui/common/form_dialog.h"

#include "base/error.h"
#include "ui/common/widgets.h"

#include <QDialogButtonBox>

namespace rondo {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), problem_(makeParagraph({}, TextRole::Error)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
}

void FormDialog::setContent(QLayout* content, QLayout* extraButtons) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    setLayout(makeColumn({content, problem_, makeRow({extraButtons ? extraButtons : makeRow({}), buttons})}));
    layout()->setContentsMargins(16, 16, 16, 16);
    layout()->setSpacing(12);
    problem_->hide();
}

bool FormDialog::attempt(const std::function<void()>& work) {
    problem_->clear();
    try {
        work();
    } catch (const Error& error) {
        problem_->setText(error.message());
    }
    problem_->setVisible(!problem_->text().isEmpty());
    return problem_->text().isEmpty();
}

void FormDialog::accept() {
    setFocus(); // ends the editing of a table's cell
    if (attempt([this] { apply(); }))
        QDialog::accept();
}

} // namespace rondo
