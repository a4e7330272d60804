#include "ui/label/layout_dialog.h"

#include "base/error.h"
#include "base/tr.h"
#include "io/project/layout_file.h"
#include "library/club/code_mappings.h"
#include "library/club/usual_layout.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/label/button_form.h"
#include "ui/label/layout_canvas.h"

#include <QKeySequence>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabBar>

namespace rondo {
namespace {

bool isFreeForCodes(QKeyCombination keys) {
    const bool isLetterOrDigit = keys.key() <= 0xffff && QChar(int(keys.key())).isLetterOrNumber();
    const bool isFunctionKey = keys.key() >= Qt::Key_F3 && keys.key() <= Qt::Key_F9;
    return (isLetterOrDigit || isFunctionKey) &&
           !(keys.keyboardModifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier));
}

void checkLayout(const CodeLayout& layout) {
    std::map<QString, QString> keyOwners;
    const auto checkButton = [&](const QString& keyText, const QString& title, const QString& owner) {
        if (title.isEmpty())
            throw Error(Tr::tr("Every code and descriptor needs a name."));
        const QKeySequence key(keyText);
        if (key.isEmpty())
            return;
        const QString shown = key.toString(QKeySequence::NativeText);
        if (!isFreeForCodes(key[0]))
            throw Error(Tr::tr("%1 cannot be the key of “%2”. Use a letter, a digit or F3 to F9, alone or with Shift.")
                            .arg(shown, owner));
        if (!keyOwners.emplace(shown, owner).second)
            throw Error(Tr::tr("%1 is the key of both “%2” and “%3”.").arg(shown, keyOwners[shown], owner));
    };
    std::set<std::pair<QString, Team>> names;
    for (const Code& code : layout.codes) {
        checkButton(code.key, codeTitle(code), teamCodeTitle(code));
        if (!code.name.isEmpty() && !names.emplace(code.name, code.team).second)
            throw Error(Tr::tr("Two codes are named “%1”.").arg(code.name));
    }
    for (const LabelGroup& group : layout.groups)
        for (const LabelButton& button : group.labels)
            checkButton(button.key, descriptorTitle(button), descriptorTitle(button));
}

/// Calls `change` for each span that a code starts or stops.
void changeLinks(PadItems& items, const std::function<void(SpanName&)>& change) {
    for (PadItem& item : items) {
        if (auto* code = std::get_if<Code>(&item.content)) {
            std::ranges::for_each(code->starts, change);
            std::ranges::for_each(code->stops, change);
        }
    }
}

/// `changed` was one of the group `oldGroup`. What it says of its group holds for all of that, unless it has just
/// joined it. Codes go on following a group whose only descriptor has renamed it.
void settleGroups(PadItems& items, Descriptor& changed, const QString& oldGroup) {
    bool oldGroupRemains = false;
    for (PadItem& item : items) {
        auto* other = std::get_if<Descriptor>(&item.content);
        oldGroupRemains |= other && other->group == oldGroup;
        if (other && other->group == changed.group && changed.group == oldGroup)
            other->single = changed.single;
        else if (other && other->group == changed.group && other != &changed)
            changed.single = other->single;
    }
    for (PadItem& item : items)
        if (auto* code = std::get_if<Code>(&item.content); code && !oldGroupRemains)
            std::ranges::replace(code->followedBy, oldGroup, changed.group);
}

} // namespace

LayoutDialog::LayoutDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Edit codes"), parent), workspace_(workspace), pages_(described(new QTabBar, tr("Pages"))),
      pageName_(described(new QLineEdit, tr("Name of the page"))),
      removePage_(makeButton(tr("Remove page"), tr("Its buttons move to the first page"))),
      remove_(makeButton(tr("Remove button"), tr("Take it out of the code window; its events stay"), "delete")),
      scroller_(new QScrollArea), canvas_(new LayoutCanvas), form_(new ButtonForm) {
    pages_->setExpanding(false);
    scroller_->setWidget(canvas_);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout* sides =
        makeRow({makeColumn({makeAddButtons(), pages_, scroller_, makePageControls(),
                             makeParagraph(tr("Drag a button to move it, and its lower right corner to resize it. New "
                                              "matches start with this layout."))}),
                 makeColumn({form_, Spring(), makeRow({Spring(), remove_})})});
    sides->setSpacing(24);
    sides->setStretch(0, 3);
    sides->setStretch(1, 2);
    setContent(sides, makeFileButtons());

    connect(canvas_, &LayoutCanvas::chosen, this, &LayoutDialog::select);
    connect(canvas_, &LayoutCanvas::placed, this, [this](int index, const PadPlace& place) {
        movePadItem(items_, std::size_t(index), place);
        refresh();
    });
    connect(form_, &ButtonForm::edited, this, &LayoutDialog::change);
    connect(remove_, &QPushButton::clicked, this, &LayoutDialog::removeSelected);
    connect(pages_, &QTabBar::currentChanged, this, [this] { select(-1); });
    takeLayout(workspace.match().codes);
    for (std::size_t index = 0; index < layout_.codes.size(); ++index)
        origins_[index] = {index, layout_.codes[index]};
    resize(980, 640);
}

QLayout* LayoutDialog::makeAddButtons() {
    QPushButton* code = makeButton(tr("Add code"), tr("A button that makes an event or a span"), "add");
    QPushButton* descriptor =
        makeButton(tr("Add descriptor"), tr("A button that says more of the selected event"), "add");
    QPushButton* players =
        makeButton(tr("Add players"), tr("A button for each of a team's players on the pitch"), "add");
    QPushButton* swap =
        makeButton(tr("Swap teams"), tr("Give the home team's buttons to the away team, and back"), "flip");
    connect(code, &QPushButton::clicked, this, [this] {
        constexpr std::array<Rgb, 6> colours{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00, 0xf0e442};
        add({Code{.colour = colours[items_.size() % colours.size()]}}, PadPlace().width);
    });
    connect(descriptor, &QPushButton::clicked, this, [this] {
        const auto* like = selected_ < 0 ? nullptr : std::get_if<Descriptor>(&items_[std::size_t(selected_)].content);
        add({like ? Descriptor{like->group, like->single} : Descriptor()}, PadPlace().width);
    });
    connect(players, &QPushButton::clicked, this, [this] {
        const bool hasHome = std::ranges::any_of(items_, [this](const PadItem& item) {
            return std::holds_alternative<Team>(item.content) && item.place->page == std::max(0, page());
        });
        add({hasHome ? Team::Away : Team::Home}, padColumns);
    });
    connect(swap, &QPushButton::clicked, this, &LayoutDialog::swapTeams);
    return makeRow({code, descriptor, players, Spring(), swap});
}

QLayout* LayoutDialog::makePageControls() {
    QPushButton* addPage = makeButton(tr("Add page"), tr("Another page of buttons"), "add");
    connect(addPage, &QPushButton::clicked, this, [this] {
        layout_.pages << tr("Page %L1").arg(layout_.pages.size() + 1);
        showPages(int(layout_.pages.size()) - 1);
        select(-1);
    });
    connect(removePage_, &QPushButton::clicked, this, &LayoutDialog::removePage);
    connect(pageName_, &QLineEdit::textEdited, this, [this](const QString& name) {
        layout_.pages[page()] = name;
        pages_->setTabText(page(), withoutMnemonic(name));
    });
    return makeRow({makeLabel(tr("Page")), pageName_, addPage, removePage_});
}

QLayout* LayoutDialog::makeFileButtons() {
    const QString nameFilter = tr("Code layouts (*.json)");
    QPushButton* load = makeButton(tr("Load…"), tr("Take the layout from a file"), "open");
    QPushButton* save = makeButton(tr("Save as…"), tr("Write this layout to a file"), "save");
    QPushButton* quick =
        makeButton(tr("Quick match coding"), tr("The built-in layout for possession, shots and set pieces by team"));
    QPushButton* full = makeButton(tr("Full event labelling"), tr("The built-in layout for every pass and touch"));
    connect(load, &QPushButton::clicked, this, [this, nameFilter] {
        if (const QString path = askOpenPath(this, tr("Load a layout"), nameFilter); !path.isEmpty())
            attempt([&] { takeLayout(readLayout(path)); });
    });
    connect(save, &QPushButton::clicked, this, [this, nameFilter] {
        attempt([&] {
            const CodeLayout entered = enteredLayout();
            if (const QString path = askSavePath(this, tr("Save the layout"), tr("codes") + ".json", nameFilter);
                !path.isEmpty())
                writeLayout(path, entered);
        });
    });
    connect(quick, &QPushButton::clicked, this, [this] { takeLayout(CodeLayout::quick()); });
    connect(full, &QPushButton::clicked, this, [this] { takeLayout(CodeLayout::standard()); });
    return makeRow({load, save, quick, full});
}

int LayoutDialog::page() const {
    return pages_->currentIndex() < layout_.pages.size() ? pages_->currentIndex() : LayoutCanvas::afterCode;
}

void LayoutDialog::takeLayout(const CodeLayout& layout) {
    layout_ = layout;
    items_ = padItemsOf(layout);
    origins_.assign(items_.size(), std::nullopt);
    if (layout_.pages.isEmpty())
        layout_.pages << tr("Codes");
    showPages(0);
    select(-1);
}

void LayoutDialog::showPages(int page) {
    const QSignalBlocker quiet(pages_);
    while (pages_->count() > 0)
        pages_->removeTab(0);
    for (const QString& name : std::as_const(layout_.pages))
        pages_->addTab(withoutMnemonic(codeTitle(name)));
    pages_->setTabToolTip(pages_->addTab(tr("After a code")),
                          tr("Descriptors that appear only after a code that is followed by their group"));
    pages_->setCurrentIndex(page == LayoutCanvas::afterCode ? pages_->count() - 1 : page);
}

/// With -1, the first button of the page in view.
void LayoutDialog::select(int index) {
    const auto first = std::ranges::find_if(items_, [this](const PadItem& item) {
        return (item.place ? item.place->page : LayoutCanvas::afterCode) == page();
    });
    selected_ = index >= 0 || first == items_.end() ? index : int(first - items_.begin());
    refresh();
}

void LayoutDialog::refresh() {
    canvas_->showItems(items_, page(), selected_, workspace_.match());
    pageName_->setText(codeTitle(layout_.pages.value(page())));
    pageName_->setEnabled(page() != LayoutCanvas::afterCode);
    removePage_->setEnabled(pageName_->isEnabled() && layout_.pages.size() > 1);
    form_->setEnabled(selected_ >= 0);
    remove_->setEnabled(selected_ >= 0);
    form_->showItem(selected_ >= 0 ? items_[std::size_t(selected_)] : PadItem(), withPadItems(layout_, items_),
                    workspace_.match());
}

void LayoutDialog::add(PadItem item, int width) {
    if (page() != LayoutCanvas::afterCode || !std::holds_alternative<Descriptor>(item.content)) {
        item.place = freePlace(items_, {.page = std::max(0, page()), .width = width});
        showPages(item.place->page);
    }
    items_.push_back(item);
    origins_.emplace_back();
    select(int(items_.size()) - 1);
    scroller_->ensureVisible(0, canvas_->minimumHeight());
    form_->focusName();
}

void LayoutDialog::change(const PadItem& item) {
    if (selected_ < 0)
        return;
    PadItem& own = items_[std::size_t(selected_)];
    const bool changesPage = (item.place ? item.place->page : LayoutCanvas::afterCode) != page();
    const std::optional<PadPlace> place = item.place && changesPage ? freePlace(items_, *item.place) : item.place;
    const PadItem before = std::exchange(own, {item.content, place});
    if (const auto* code = std::get_if<Code>(&item.content)) {
        changeLinks(items_, [&](SpanName& link) {
            if (link == std::get<Code>(before.content).spanName())
                link = code->spanName();
        });
    } else if (auto* descriptor = std::get_if<Descriptor>(&own.content)) {
        settleGroups(items_, *descriptor, std::get<Descriptor>(before.content).group);
    }
    if (changesPage)
        showPages(place ? place->page : LayoutCanvas::afterCode);
    refresh();
}

void LayoutDialog::removeSelected() {
    items_.erase(items_.begin() + selected_);
    origins_.erase(origins_.begin() + selected_);
    select(-1);
}

void LayoutDialog::removePage() {
    const int removed = page();
    std::vector<std::pair<PadItem*, PadPlace>> homeless;
    for (PadItem& item : items_) {
        if (item.place && item.place->page == removed)
            homeless.emplace_back(&item, *std::exchange(item.place, std::nullopt));
        else if (item.place && item.place->page > removed)
            --item.place->page;
    }
    for (const auto& [item, place] : homeless)
        item->place = freePlace(items_, {.width = place.width, .height = place.height});
    layout_.pages.removeAt(removed);
    showPages(0);
    select(-1);
}

void LayoutDialog::swapTeams() {
    for (PadItem& item : items_) {
        if (auto* code = std::get_if<Code>(&item.content))
            code->team = opponentOf(code->team);
        else if (auto* team = std::get_if<Team>(&item.content))
            *team = opponentOf(*team);
    }
    for (std::optional<Origin>& origin : origins_) // the events stay with their teams
        if (origin)
            origin->code.team = opponentOf(origin->code.team);
    changeLinks(items_, [](SpanName& link) { link.team = opponentOf(link.team); });
    refresh();
}

CodeLayout LayoutDialog::enteredLayout() const {
    CodeLayout layout = withPadItems(layout_, items_);
    checkLayout(layout);
    return layout;
}

void LayoutDialog::apply() {
    const CodeLayout entered = enteredLayout();
    std::map<std::size_t, std::pair<Code, Code>> recoded; // before and after, by the index in the match's layout
    for (std::size_t index = 0; index < items_.size(); ++index)
        if (const std::optional<Origin>& origin = origins_[index]; origin && !origin->code.name.isEmpty())
            recoded[origin->index] = {origin->code, std::get<Code>(items_[index].content)};
    std::map<QString, CodeMapping> mappings;
    workspace_.edit(tr("Edit codes"), [&](Match& match) {
        const CodeLayout old = std::exchange(match.codes, entered);
        for (Event& event : match.events) {
            const Code* code = event.goesByCode() ? old.find(event) : nullptr;
            const auto found = code ? recoded.find(std::size_t(code - old.codes.data())) : recoded.end();
            if (found == recoded.end() || code->name != event.code)
                continue;
            const auto& [before, after] = found->second;
            if (!event.providerId.isEmpty() && (meaningOf(before) != meaningOf(after) || before.team != after.team))
                mappings[before.name] = {before.name, meaningOf(after), after.team};
            recodeEvent(event, before, after, match.sportscode);
        }
    });
    origins_.assign(items_.size(), std::nullopt); // should the next step fail, a second OK must not recode again
    setLayoutForNewMatches(entered);
    CodeMappings changed;
    for (const auto& entry : mappings)
        changed.push_back(entry.second);
    rememberMappings(workspace_.library().club(), changed, workspace_.match());
}

} // namespace rondo
