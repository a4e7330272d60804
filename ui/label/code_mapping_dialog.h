#pragma once

#include "library/club/code_mappings.h"
#include "ui/common/form_dialog.h"

class QTableWidget;

namespace rondo {

class Workspace;

/// Asks what each code of an imported timeline stands for, and whose it is.
class CodeMappingDialog : public FormDialog {
    Q_OBJECT
public:
    CodeMappingDialog(Workspace& workspace, const CodeMappings& suggested, QWidget* parent);

protected:
    void apply() override;

private:
    Workspace& workspace_;
    CodeMappings mappings_;
    QTableWidget* table_;
};

/// For after tags have come into the match. It applies what the club has said of their codes before, and offers, once
/// for each code, to say it of the others. `news` is what else there is to tell, and may be empty.
void mapImportedCodes(Workspace& workspace, QWidget* window, const QString& news = {});

} // namespace rondo
