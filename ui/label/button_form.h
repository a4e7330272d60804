#pragma once

#include "match/pad_items.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QKeySequenceEdit;
class QLineEdit;
class QPushButton;

namespace rondo {

class ColourButton;
struct MatchSetup;

/// What one button of the code window is and does.
class ButtonForm : public QWidget {
    Q_OBJECT
public:
    ButtonForm();

    /// `layout` is the one that is being edited, with `item` in it.
    void showItem(const PadItem& item, const CodeLayout& layout, const MatchSetup& match);
    void focusName();

signals:
    /// Its place names the chosen page, and may not be free there.
    void edited(const rondo::PadItem& item);

private:
    void showCode(const Code& code, const CodeLayout& layout);
    void showDescriptor(const Descriptor& descriptor, const CodeLayout& layout);
    void takeCode(Code& code) const;
    void takeDescriptor(Descriptor& descriptor) const;
    void take();

    PadItem item_;
    bool showing_ = false;
    std::vector<SpanName> spans_; ///< the entries of starts_ and stops_
    QStringList groups_;          ///< the entries of followedBy_
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* group_;
    QComboBox* meaning_;
    QComboBox* team_;
    QKeySequenceEdit* key_;
    ColourButton* colour_;
    QDoubleSpinBox* lead_;
    QDoubleSpinBox* lag_;
    QCheckBox* span_;
    QComboBox* exclusive_;
    QPushButton* starts_;
    QPushButton* stops_;
    QPushButton* followedBy_;
    QCheckBox* single_;
    QComboBox* page_;
};

/// Fills `box` with allMeanings(), in their order.
void listMeanings(QComboBox& box);
/// Fills `box` with home and away, and with `orNone` also nobody, in the order of Team.
void listTeams(QComboBox& box, const MatchSetup& match, bool orNone);

} // namespace rondo
