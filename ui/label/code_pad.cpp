#include "ui/label/code_pad.h"

#include "ui/common/actions.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/label/layout_dialog.h"
#include "ui/label/pad_button.h"
#include "ui/label/player_buttons.h"

#include <QEvent>
#include <QScrollArea>
#include <QTabBar>

namespace rondo {
namespace {

constexpr int followersInRow = 4;

int rowsForFollowers(std::size_t count) {
    return int(count + followersInRow - 1) / followersInRow;
}

} // namespace

CodePad::CodePad(Workspace& workspace, Labeller& labeller, QWidget* parent)
    : QWidget(parent), workspace_(workspace), labeller_(labeller), lineUps_(new LineUps(workspace, this)),
      pages_(described(new QTabBar, tr("Pages of codes"), tr("The keys of every page work at all times"))),
      scroller_(new QScrollArea), page_(new QWidget), followerArea_(new QWidget),
      followerHint_(makeParagraph(tr("A code's descriptors, such as a shot's outcome and body part, appear here."))) {
    setAccessibleName(tr("Code window"));
    QToolButton* edit = described(makeToolButton("edit", {}), tr("Edit codes…"),
                                  tr("Choose a layout, add the club's own codes, move buttons and change keys"));
    edit->setText(tr("Edit codes…"));
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(edit, &QToolButton::clicked, this, [this] { (new LayoutDialog(workspace_, this))->open(); });
    pages_->setProperty("role", "small");
    pages_->setExpanding(false);
    pages_->setFocusPolicy(Qt::TabFocus);
    makeAction(this, tr("Next page of codes"), Qt::CTRL | Qt::Key_PageDown,
               [this] { pages_->setCurrentIndex((pages_->currentIndex() + 1) % pages_->count()); });
    scroller_->setWidget(page_);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page_->installEventFilter(this);
    followerArea_->installEventFilter(this);
    followerHint_->setParent(followerArea_);
    followerHint_->setAlignment(Qt::AlignCenter);
    setLayout(makeColumn({makeRow({pages_, Spring(), edit}), scroller_, followerArea_}));
    layout()->setSpacing(4);

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    workspace.onChange(MatchPart::Teams, this, [this] { layout_.reset(); });
    workspace.onChange(playParts, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::selectionChanged, lazy, &LazyRefresh::request);
    connect(&labeller, &Labeller::openMarksChanged, lazy, &LazyRefresh::request);
    connect(pages_, &QTabBar::currentChanged, this, [this] {
        showPage();
        refresh();
    });
}

bool CodePad::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void CodePad::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        layout_.reset();
}

void CodePad::takeLayout() {
    layout_ = workspace_.match().codes;
    items_ = padItemsOf(*layout_);
    rows_ = followerRows_ = 0;
    for (const PadItem& item : items_)
        rows_ = std::max(rows_, item.place ? item.place->row + item.place->height : 0);
    for (const Code& code : layout_->codes)
        followerRows_ = std::max(followerRows_, rowsForFollowers(descriptorsAfter(*layout_, code).size()));
    const QSignalBlocker quiet(pages_);
    const int shown = pages_->currentIndex();
    while (pages_->count() > 0)
        pages_->removeTab(0);
    for (const QString& name : layout_->pages.isEmpty() ? QStringList{tr("Codes")} : layout_->pages)
        pages_->addTab(withoutMnemonic(codeTitle(name)));
    pages_->setCurrentIndex(shown);
    showPage();
}

QWidget* CodePad::makeWidget(const PadItem& item, QWidget* parent) {
    if (const auto* team = std::get_if<Team>(&item.content))
        return new TeamButtons(workspace_, labeller_, *lineUps_, *team, item.place->height, parent);
    auto* button = new PadButton(PadButton::faceOf(item, workspace_.match(), palette()), parent);
    connect(button, &QPushButton::clicked, this, [this, content = item.content] {
        if (const auto* code = std::get_if<Code>(&content))
            labeller_.press(*code);
        else
            labeller_.toggle(std::get<Descriptor>(content));
    });
    return button;
}

void CodePad::showPage() {
    for (const Placed& placed : std::exchange(onPage_, {}))
        delete placed.widget;
    for (const PadItem& item : items_)
        if (item.place && item.place->page == pages_->currentIndex())
            onPage_.push_back({makeWidget(item, page_), item});
    arrange();
}

void CodePad::showFollowers(const std::vector<Descriptor>& descriptors) {
    if (descriptors == followerDescriptors_)
        return;
    followerDescriptors_ = descriptors;
    for (const Placed& placed : std::exchange(followers_, {}))
        delete placed.widget;
    constexpr int width = padColumns / followersInRow;
    for (int index = 0; index < std::ssize(descriptors); ++index) {
        const PadItem item{descriptors[std::size_t(index)],
                           PadPlace{0, index % followersInRow * width, index / followersInRow, width, 1}};
        followers_.push_back({makeWidget(item, followerArea_), item});
    }
    arrange();
}

void CodePad::arrange() {
    const int rowHeight = PadGrid{width()}.rowHeight();
    const int mostRows =
        std::max(4, window()->height() * 2 / 5 / rowHeight - followerRows_); // leaves room for the list
    page_->setMinimumHeight(std::max(0, rows_ * rowHeight - PadGrid::gap));
    scroller_->setFixedHeight(std::min(rows_, mostRows) * rowHeight);
    followerArea_->setFixedHeight(followerRows_ * rowHeight);
    followerHint_->setGeometry(followerArea_->rect());
    followerHint_->setVisible(followers_.empty());
    for (const std::vector<Placed>* widgets : {&onPage_, &followers_}) {
        for (const auto& [widget, item] : *widgets) {
            QRect rect = PadGrid{widget->parentWidget()->width()}.rectOf(*item.place);
            rect.moveTop(item.place->row * rowHeight);
            rect.setHeight(item.place->height * rowHeight - PadGrid::gap);
            widget->setGeometry(rect);
            widget->show();
        }
    }
}

void CodePad::refresh() {
    if (layout_ != workspace_.match().codes)
        takeLayout();
    const Event* event = workspace_.currentEvent();
    const Code* own = event && event->source != Source::Measured ? layout_->find(*event) : nullptr;
    showFollowers(own ? descriptorsAfter(*layout_, *own) : std::vector<Descriptor>());
    for (const std::vector<Placed>* widgets : {&onPage_, &followers_}) {
        for (const auto& [widget, item] : *widgets) {
            if (const auto* code = std::get_if<Code>(&item.content)) {
                static_cast<PadButton*>(widget)->setChecked(labeller_.isOpen(*code));
            } else if (const auto* descriptor = std::get_if<Descriptor>(&item.content)) {
                widget->setEnabled(event && canDescribe(*event, *descriptor));
                static_cast<PadButton*>(widget)->setChecked(event && hasDescriptor(*event, *descriptor));
            } else {
                static_cast<TeamButtons*>(widget)->refresh(event);
            }
        }
    }
}

} // namespace rondo
