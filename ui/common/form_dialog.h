#pragma once

#include <QDialog>

#include <functional>

class QLabel;

namespace rondo {

/// A dialog with OK and Cancel that deletes itself when closed. It stays open, and says why, when apply() throws.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(const QString& title, QWidget* parent);

    void accept() override;

protected:
    /// `extraButtons` go left of OK and Cancel.
    void setContent(QLayout* content, QLayout* extraButtons = nullptr);
    virtual void apply() = 0;
    /// Shows an Error that `work` throws; false if there was one.
    bool attempt(const std::function<void()>& work);

private:
    QLabel* problem_;
};

} // namespace rondo
