#include "ui/label/layout_dialog.h"

#include "base/error.h"
#include "base/tr.h"
#include "io/project/layout_file.h"
#include "library/stored_matches.h"
#include "ui/common/colour_button.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/match/events/event_fields.h"

#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QTableWidget>

namespace rondo {
namespace {

enum CodeColumn { CodeName, CodeKey, CodeLead, CodeLag, CodeColour, CodeSpan };
enum LabelColumn { LabelGroupName, LabelText, LabelKey };

/// Takes one key at once, where QKeySequenceEdit would wait for a sequence. Backspace and Delete clear it.
class OneKeyEdit : public QKeySequenceEdit {
public:
    using QKeySequenceEdit::QKeySequenceEdit;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            return event->ignore(); // for the dialog
        if (event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_ScrollLock)
            return;
        clear();
        if (event->key() != Qt::Key_Backspace && event->key() != Qt::Key_Delete)
            QKeySequenceEdit::keyPressEvent(event);
        setKeySequence(keySequence()); // ends the wait for a second key
    }
};

QKeySequenceEdit* keyCell(const QString& key) {
    return described(new OneKeyEdit(QKeySequence(key)), Tr::tr("Key"),
                     Tr::tr("Press a letter, a digit or a function key, alone or with Shift; Backspace for none"));
}

QDoubleSpinBox* secondsCell(Micros value, const QString& name) {
    auto* box = described(new QDoubleSpinBox, name);
    box->setRange(0, 120);
    box->setDecimals(1);
    box->setSuffix(Tr::tr(" s"));
    box->setValue(toSeconds(value));
    return box;
}

template <class Widget>
Widget* cellOf(const QTableWidget* table, int row, int column) {
    return static_cast<Widget*>(table->cellWidget(row, column));
}

bool isFreeForCodes(QKeyCombination keys) {
    const bool isLetterOrDigit = keys.key() <= 0xffff && QChar(int(keys.key())).isLetterOrNumber();
    const bool isFunctionKey = keys.key() >= Qt::Key_F3 && keys.key() <= Qt::Key_F9;
    return (isLetterOrDigit || isFunctionKey) &&
           !(keys.keyboardModifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier));
}

void startEditing(QTableWidget* table, int column) {
    table->setCurrentCell(table->rowCount() - 1, column);
    table->editItem(table->currentItem());
}

} // namespace

LayoutDialog::LayoutDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Codes and labels"), parent), workspace_(workspace),
      codeTable_(
          makeEditableTable(tr("Codes"), {tr("Code"), tr("Key"), tr("Lead"), tr("Lag"), tr("Colour"), tr("Span")})),
      labelTable_(makeEditableTable(tr("Labels"), {tr("Group"), tr("Label"), tr("Key")})) {
    QPushButton* addCode = makeButton(tr("Add code"), tr("Add one of the club's own codes"), "add");
    QPushButton* removeCode =
        makeButton(tr("Remove code"), tr("Remove the selected code from the pad; its events stay"));
    QPushButton* addLabel = makeButton(tr("Add label"), tr("Add a label that any event can be given"), "add");
    QPushButton* removeLabel =
        makeButton(tr("Remove label"), tr("Remove the selected label from the pad; events keep it"));
    connect(addCode, &QPushButton::clicked, this, [this] {
        constexpr std::array<Rgb, 6> colours{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00, 0xf0e442};
        addCodeRow({.colour = colours[codes_.size() % colours.size()]});
        startEditing(codeTable_, CodeName);
    });
    connect(removeCode, &QPushButton::clicked, this, [this] {
        if (const int row = codeTable_->currentRow(); row >= 0) {
            codes_.erase(codes_.begin() + row);
            codeTable_->removeRow(row);
        }
    });
    connect(addLabel, &QPushButton::clicked, this, [this] {
        const QTableWidgetItem* lastGroup = labelTable_->item(labelTable_->rowCount() - 1, LabelGroupName);
        addLabelRow(lastGroup ? lastGroup->text() : QString(), {});
        startEditing(labelTable_, lastGroup ? LabelText : LabelGroupName);
    });
    connect(removeLabel, &QPushButton::clicked, this, [this] { labelTable_->removeRow(labelTable_->currentRow()); });

    QHBoxLayout* tables = makeRow(
        {makeColumn({makeLabel(tr("Codes"), TextRole::Heading), codeTable_, makeRow({addCode, removeCode, Spring()})}),
         makeColumn(
             {makeLabel(tr("Labels"), TextRole::Heading), labelTable_, makeRow({addLabel, removeLabel, Spring()})})});
    tables->setSpacing(16);
    tables->setStretch(0, 7);
    tables->setStretch(1, 4);
    setContent(makeColumn({tables, makeParagraph(tr(
                                       "Lead and lag are the seconds shown before and after an event. A span starts "
                                       "with one press and ends with the next. New matches start with this layout."))}),
               makeFileButtons());
    showLayout(workspace.match().codes);
    resize(1000, 620);
}

QLayout* LayoutDialog::makeFileButtons() {
    const QString nameFilter = tr("Code layouts (*.json)");
    QPushButton* load = makeButton(tr("Load…"), tr("Take the layout from a file"), "open");
    QPushButton* save = makeButton(tr("Save as…"), tr("Write this layout to a file"), "save");
    QPushButton* reset = makeButton(tr("Standard layout"), tr("Go back to the built-in codes and keys"));
    connect(load, &QPushButton::clicked, this, [this, nameFilter] {
        if (const QString path = askOpenPath(this, tr("Load a layout"), nameFilter); !path.isEmpty())
            attempt([&] { showLayout(readLayout(path)); });
    });
    connect(save, &QPushButton::clicked, this, [this, nameFilter] {
        attempt([&] {
            const CodeLayout entered = enteredLayout();
            if (const QString path = askSavePath(this, tr("Save the layout"), tr("codes") + ".json", nameFilter);
                !path.isEmpty())
                writeLayout(path, entered);
        });
    });
    connect(reset, &QPushButton::clicked, this, [this] { showLayout(CodeLayout::standard()); });
    return makeRow({load, save, reset});
}

void LayoutDialog::showLayout(const CodeLayout& layout) {
    codes_.clear();
    codeTable_->setRowCount(0);
    labelTable_->setRowCount(0);
    for (const Code& code : layout.codes)
        addCodeRow(code);
    for (const LabelGroup& group : layout.groups)
        for (const LabelButton& label : group.labels)
            addLabelRow(group.name, label);
}

void LayoutDialog::addCodeRow(const Code& code) {
    const int row = codeTable_->rowCount();
    const bool isOwn = code.type == EventType::Other;
    codes_.push_back(code);
    codeTable_->insertRow(row);
    codeTable_->setItem(row, CodeName, new QTableWidgetItem(codeTitle(code)));
    codeTable_->setCellWidget(row, CodeKey, keyCell(code.key));
    codeTable_->setCellWidget(row, CodeLead, secondsCell(code.lead, tr("Lead")));
    codeTable_->setCellWidget(row, CodeLag, secondsCell(code.lag, tr("Lag")));
    codeTable_->setCellWidget(row, CodeColour, new ColourButton(code.colour, tr("Colour")));
    auto* span = new QTableWidgetItem;
    span->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | (isOwn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags));
    if (isOwn)
        span->setCheckState(code.span ? Qt::Checked : Qt::Unchecked);
    else
        codeTable_->item(row, CodeName)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    codeTable_->setItem(row, CodeSpan, span);
}

void LayoutDialog::addLabelRow(const QString& group, const LabelButton& label) {
    const int row = labelTable_->rowCount();
    labelTable_->insertRow(row);
    labelTable_->setItem(row, LabelGroupName, new QTableWidgetItem(group));
    labelTable_->setItem(row, LabelText, new QTableWidgetItem(label.text));
    labelTable_->setCellWidget(row, LabelKey, keyCell(label.key));
}

CodeLayout LayoutDialog::enteredLayout() const {
    std::map<QString, QString> keyOwners;
    const auto keyIn = [&](const QTableWidget* table, int row, int column, const QString& owner) {
        if (owner.isEmpty())
            throw Error(tr("Every code and label needs a name."));
        const QKeySequence key = cellOf<QKeySequenceEdit>(table, row, column)->keySequence();
        if (key.isEmpty())
            return QString();
        const QString shown = key.toString(QKeySequence::NativeText);
        if (!isFreeForCodes(key[0]))
            throw Error(tr("%1 cannot be the key of “%2”. Use a letter, a digit or F3 to F9, alone or with Shift.")
                            .arg(shown, owner));
        if (!keyOwners.emplace(shown, owner).second)
            throw Error(tr("%1 is the key of both “%2” and “%3”.").arg(shown, keyOwners[shown], owner));
        return key.toString();
    };

    CodeLayout layout{.codes = codes_};
    std::set<QString> names;
    for (int row = 0; row < codeTable_->rowCount(); ++row) {
        Code& code = layout.codes[std::size_t(row)];
        if (code.type == EventType::Other) {
            code.name = codeTable_->item(row, CodeName)->text().trimmed();
            code.span = codeTable_->item(row, CodeSpan)->checkState() == Qt::Checked;
        }
        code.key = keyIn(codeTable_, row, CodeKey, codeTitle(code));
        if (code.type == EventType::Other && !names.insert(code.name).second)
            throw Error(tr("Two codes are named “%1”.").arg(code.name));
        code.lead = fromSeconds(cellOf<QDoubleSpinBox>(codeTable_, row, CodeLead)->value());
        code.lag = fromSeconds(cellOf<QDoubleSpinBox>(codeTable_, row, CodeLag)->value());
        code.colour = cellOf<ColourButton>(codeTable_, row, CodeColour)->colour();
    }
    for (int row = 0; row < labelTable_->rowCount(); ++row) {
        const QString name = labelTable_->item(row, LabelGroupName)->text().trimmed();
        const QString text = labelTable_->item(row, LabelText)->text().trimmed();
        const auto known = std::ranges::find(layout.groups, name, &LabelGroup::name);
        LabelGroup& group = known != layout.groups.end() ? *known : layout.groups.emplace_back(LabelGroup{name, {}});
        group.labels.push_back({text, keyIn(labelTable_, row, LabelKey, text)});
    }
    return layout;
}

void LayoutDialog::apply() {
    const CodeLayout entered = enteredLayout();
    std::map<QString, QString> renamed;
    for (std::size_t row = 0; row < codes_.size(); ++row)
        if (!codes_[row].name.isEmpty())
            renamed[codes_[row].name] = entered.codes[row].name;
    workspace_.edit(tr("Edit codes"), [&](Match& match) {
        match.codes = entered;
        for (Event& event : match.events)
            if (event.type == EventType::Other && renamed.contains(event.code))
                event.code = renamed[event.code];
    });
    setLayoutForNewMatches(entered);
}

} // namespace rondo
