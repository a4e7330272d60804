#pragma once

#include "ui/label/labeller.h"

#include <QScrollArea>

class QPushButton;

namespace rondo {

/// A button for each code and label of the match's layout.
class CodePad : public QScrollArea {
    Q_OBJECT
public:
    CodePad(Workspace& workspace, Labeller& labeller, QWidget* parent = nullptr);

    QSize sizeHint() const override;

private:
    void rebuild();
    void showState();

    Workspace& workspace_;
    Labeller& labeller_;
    std::optional<CodeLayout> layout_;
    std::vector<std::pair<QPushButton*, Code>> codeButtons_;
    std::vector<std::pair<QPushButton*, Label>> labelButtons_;
};

} // namespace rondo
