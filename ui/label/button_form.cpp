#include "ui/label/button_form.h"

#include "base/tr.h"
#include "edit/coding.h"
#include "match/code_meaning.h"
#include "match/names.h"
#include "ui/common/colour_button.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

namespace rondo {
namespace {

/// Takes one key at once, where QKeySequenceEdit would wait for a sequence. Backspace and Delete clear it.
class OneKeyEdit : public QKeySequenceEdit {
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
        emit editingFinished();
    }
};

QDoubleSpinBox* makeSecondsBox(const QString& name, const QString& toolTip) {
    auto* box = described(new QDoubleSpinBox, name, toolTip);
    box->setRange(0, 3600);
    box->setDecimals(1);
    box->setSuffix(Tr::tr(" s"));
    box->setKeyboardTracking(false);
    return box;
}

QComboBox* makeWordBox(const QString& name, const QString& toolTip) {
    auto* box = described(new QComboBox, name, toolTip);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    return box;
}

/// Its menu has entries to tick, and its text names those that are ticked.
QPushButton* makeTickList(const QString& name, const QString& toolTip) {
    QPushButton* button = makeButton(name, toolTip);
    button->setMenu(new QMenu(button));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

template <class Values, class Chosen>
void showTicks(QPushButton& button, const QStringList& titles, const Values& values, const Chosen& chosen) {
    for (QAction* old : button.menu()->actions()) { // one of them may be what was just clicked
        button.menu()->removeAction(old);
        old->deleteLater();
    }
    QStringList ticked;
    for (int index = 0; index < titles.size(); ++index) {
        QAction* entry = button.menu()->addAction(withoutMnemonic(titles[index]));
        entry->setCheckable(true);
        entry->setChecked(std::ranges::count(chosen, values[index]) > 0);
        if (entry->isChecked())
            ticked << titles[index];
    }
    constexpr int room = 200; // pixels
    button.setText(ticked.isEmpty() ? Tr::tr("None")
                                    : withoutMnemonic(button.fontMetrics().elidedText(
                                          ticked.join(QStringLiteral(" · ")), Qt::ElideRight, room)));
    button.setEnabled(!titles.isEmpty());
}

/// Those that were chosen before keep their order.
template <class Values>
void takeTicks(const QPushButton& button, const Values& values, Values& chosen) {
    const QList<QAction*> entries = button.menu()->actions();
    for (int index = 0; index < entries.size(); ++index) {
        const auto known = std::ranges::find(chosen, values[index]);
        if (entries[index]->isChecked() && known == chosen.end())
            chosen.push_back(values[index]);
        else if (!entries[index]->isChecked() && known != chosen.end())
            chosen.erase(known);
    }
}

/// What a descriptor can stand for, a plain label first.
std::vector<LabelButton> descriptorMeanings() {
    std::vector<LabelButton> meanings(1);
    for (const auto& named : allNamed<Outcome>().subspan(1))
        meanings.push_back({.outcome = named.value});
    for (const auto& named : allNamed<SetPiece>().subspan(1))
        meanings.push_back({.setPiece = named.value});
    meanings.push_back({.cross = true});
    return meanings;
}

} // namespace

void listMeanings(QComboBox& box) {
    box.clear();
    for (const Meaning& meaning : allMeanings())
        box.addItem(meaningTitle(meaning));
    box.setMaxVisibleItems(18);
}

void listTeams(QComboBox& box, const MatchSetup& match, bool orNone) {
    box.clear();
    for (const Team team : {Team::Home, Team::Away})
        box.addItem(match.teams[std::size_t(team)].name.isEmpty()
                        ? titleOf(team)
                        : Tr::tr("%1: %2").arg(titleOf(team), match.teamName(team)));
    if (orNone)
        box.addItem(Tr::tr("Not fixed"));
}

ButtonForm::ButtonForm()
    : form_(new QFormLayout(this)), name_(described(new QLineEdit, tr("Name"))),
      group_(makeWordBox(tr("Group"), tr("What the descriptor tells, such as “Body part”"))),
      meaning_(described(new QComboBox, tr("Stands for"), tr("What it counts as in the score, xG and reports"))),
      team_(described(new QComboBox, tr("Team"))),
      key_(described(new OneKeyEdit, tr("Key"),
                     tr("Press a letter, a digit or a function key, alone or with Shift; Backspace for none"))),
      colour_(new ColourButton(std::nullopt, tr("Colour"))),
      lead_(makeSecondsBox(tr("Lead"), tr("The seconds that a clip shows before the event"))),
      lag_(makeSecondsBox(tr("Lag"), tr("The seconds that a clip shows after the event"))),
      span_(described(new QCheckBox(tr("One press starts it, the next ends it")), tr("Span"))),
      exclusive_(makeWordBox(tr("Exclusive set"), tr("Of the spans with the same word here, only one runs at a time"))),
      starts_(makeTickList(tr("Also starts"), tr("Spans that a press of this button starts"))),
      stops_(makeTickList(tr("Also stops"), tr("Spans that a press of this button ends"))),
      followedBy_(makeTickList(tr("Followed by"), tr("Groups of descriptors that appear after a press"))),
      single_(described(new QCheckBox(tr("An event has only one of this group")), tr("One only"))),
      page_(described(new QComboBox, tr("Page"))) {
    form_->setContentsMargins({});
    for (QWidget* field :
         std::initializer_list<QWidget*>{name_, group_, meaning_, team_, key_, colour_, lead_, lag_, span_, exclusive_,
                                         starts_, stops_, followedBy_, single_, page_})
        form_->addRow(field->accessibleName(), field);
    for (QLineEdit* line : {name_, group_->lineEdit(), exclusive_->lineEdit()})
        connect(line, &QLineEdit::editingFinished, this, &ButtonForm::take);
    for (QComboBox* box : {group_, meaning_, team_, exclusive_, page_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, &ButtonForm::take);
    }
    for (QDoubleSpinBox* box : {lead_, lag_})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ButtonForm::take);
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{colour_, span_, single_})
        connect(button, &QAbstractButton::clicked, this, &ButtonForm::take);
    for (QPushButton* list : {starts_, stops_, followedBy_})
        connect(list->menu(), &QMenu::triggered, this, &ButtonForm::take);
    connect(key_, &QKeySequenceEdit::editingFinished, this, &ButtonForm::take);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
}

void ButtonForm::focusName() {
    name_->setFocus();
    name_->selectAll();
}

void ButtonForm::showItem(const PadItem& item, const CodeLayout& layout, const MatchSetup& match) {
    const QScopedValueRollback guard(showing_, true);
    item_ = item;
    const auto* code = std::get_if<Code>(&item.content);
    const auto* descriptor = std::get_if<Descriptor>(&item.content);
    const auto showRows = [this](std::initializer_list<QWidget*> fields, bool shown) {
        for (QWidget* field : fields)
            form_->setRowVisible(field, shown);
    };
    showRows({name_, meaning_, key_}, code || descriptor);
    showRows({colour_, lead_, lag_, starts_, stops_, followedBy_}, code != nullptr);
    showRows({group_, single_}, descriptor != nullptr);
    showRows({team_}, !descriptor);
    showRows({span_}, code && code->type == EventType::Other);
    showRows({exclusive_}, code && isSpanCode(*code));
    listTeams(*team_, match, code != nullptr);
    page_->clear();
    for (const QString& page : layout.pages)
        page_->addItem(codeTitle(page));
    if (descriptor)
        page_->addItem(tr("Only after a code"));
    page_->setCurrentIndex(item.place ? item.place->page : page_->count() - 1);
    if (code)
        showCode(*code, layout);
    else if (descriptor)
        showDescriptor(*descriptor, layout);
    else
        team_->setCurrentIndex(int(std::get<Team>(item.content)));
}

void ButtonForm::showCode(const Code& code, const CodeLayout& layout) {
    Code unnamed = code;
    unnamed.name.clear();
    name_->setText(code.name);
    name_->setPlaceholderText(codeTitle(unnamed));
    listMeanings(*meaning_);
    const std::vector<Meaning> meanings = allMeanings();
    meaning_->setCurrentIndex(int(std::ranges::find(meanings, meaningOf(code)) - meanings.begin()));
    team_->setCurrentIndex(int(code.team));
    key_->setKeySequence(QKeySequence(code.key));
    colour_->setColour(code.colour);
    lead_->setValue(toSeconds(code.lead));
    lag_->setValue(toSeconds(code.lag));
    span_->setChecked(code.span);

    std::set<QString> sets{{}};
    QStringList titles;
    spans_.clear();
    for (const Code& other : layout.codes) {
        sets.insert(other.exclusive);
        if (isSpanCode(other) && other.spanName() != code.spanName()) {
            spans_.push_back(other.spanName());
            titles << teamCodeTitle(other);
        }
    }
    exclusive_->clear();
    exclusive_->addItems({sets.begin(), sets.end()});
    exclusive_->setCurrentText(code.exclusive);
    showTicks(*starts_, titles, spans_, code.starts);
    showTicks(*stops_, titles, spans_, code.stops);
    groups_.clear();
    titles.clear();
    for (const LabelGroup& group : layout.groups) {
        groups_ << group.name;
        titles << (group.name.isEmpty() ? tr("No group") : codeTitle(group.name));
    }
    showTicks(*followedBy_, titles, groups_, code.followedBy);
}

void ButtonForm::showDescriptor(const Descriptor& descriptor, const CodeLayout& layout) {
    const LabelButton& button = descriptor.button;
    const LabelButton meaning{.outcome = button.outcome, .setPiece = button.setPiece, .cross = button.cross};
    name_->setText(button.text);
    name_->setPlaceholderText(descriptorTitle(meaning));
    group_->clear();
    for (const LabelGroup& group : layout.groups)
        group_->addItem(group.name);
    group_->setCurrentText(descriptor.group);
    meaning_->clear();
    for (const LabelButton& each : descriptorMeanings()) {
        meaning_->addItem(each == LabelButton() ? tr("The club's own") : descriptorTitle(each));
        if (each == meaning)
            meaning_->setCurrentIndex(meaning_->count() - 1);
    }
    key_->setKeySequence(QKeySequence(button.key));
    single_->setChecked(descriptor.single);
}

void ButtonForm::takeCode(Code& code) const {
    if (name_->text() != code.name) // an imported name may end in a space, which tells it from another
        code.name = name_->text().trimmed();
    code.span = span_->isChecked();
    if (meaning_->currentIndex() >= 0)
        setMeaning(code, allMeanings()[std::size_t(meaning_->currentIndex())]);
    code.team = Team(team_->currentIndex());
    code.key = key_->keySequence().toString();
    code.colour = colour_->colour();
    code.lead = fromSeconds(lead_->value());
    code.lag = fromSeconds(lag_->value());
    code.exclusive = code.span ? exclusive_->currentText().trimmed() : QString();
    takeTicks(*starts_, spans_, code.starts);
    takeTicks(*stops_, spans_, code.stops);
    takeTicks(*followedBy_, groups_, code.followedBy);
}

void ButtonForm::takeDescriptor(Descriptor& descriptor) const {
    descriptor = {group_->currentText().trimmed(), single_->isChecked(),
                  descriptorMeanings()[std::size_t(std::max(0, meaning_->currentIndex()))]};
    descriptor.button.text = name_->text().trimmed();
    descriptor.button.key = key_->keySequence().toString();
}

void ButtonForm::take() {
    if (showing_)
        return;
    PadItem item = item_;
    auto* descriptor = std::get_if<Descriptor>(&item.content);
    if (auto* code = std::get_if<Code>(&item.content))
        takeCode(*code);
    else if (descriptor)
        takeDescriptor(*descriptor);
    else
        item.content = Team(team_->currentIndex());
    item.place = item.place.value_or(PadPlace());
    item.place->page = page_->currentIndex();
    if (descriptor && page_->currentIndex() == page_->count() - 1)
        item.place.reset();
    if (item.content != item_.content || item.place != item_.place)
        emit edited(item);
}

} // namespace rondo
