#include "ui/window/about_dialog.h"

#include "base/files.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace rondo {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Rondo"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* credits = described(new QTextBrowser, tr("Licences and credits"));
    credits->setOpenExternalLinks(true);
    credits->document()->setDocumentMargin(12);
    credits->setMarkdown(QString::fromUtf8(readFile(":/credits.md", 1 << 20)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    setLayout(makeColumn({makeLabel("Rondo " + QCoreApplication::applicationVersion(), TextRole::Title),
                          makeParagraph(tr("Free software under the GNU General Public License, version 3 or later, "
                                           "with no warranty. The German and Spanish texts are machine-translated.")),
                          credits, buttons}));
    layout()->setContentsMargins(16, 16, 16, 16);
    layout()->setSpacing(10);
    resize(760, 600);
}

} // namespace rondo
