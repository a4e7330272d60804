#include "ui/media/playlists/clip_list.h"

#include "base/format.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"

namespace rondo {
namespace {

QString textOfClip(const Clip& clip, const MatchSetup& own) {
    QStringList details{formatSeconds(toSeconds(clip.length()), 1)};
    if (clip.isSlide())
        details.prepend(ClipList::tr("Title slide"));
    else if (clip.match.isEmpty())
        details.prepend(own.formatMoment(clip.span.start(), 0));
    else
        details << clip.matchTitle.simplified();
    if (!clip.freezes.empty())
        details << ClipList::tr("drawings");
    details << clip.note.simplified();
    details.removeAll({});
    return (clip.title.isEmpty() ? ClipList::tr("Untitled") : clip.title.simplified()) + '\n' +
           details.join(QStringLiteral(" · "));
}

} // namespace

ClipList::ClipList(QWidget* parent) : QListWidget(parent) {
    setDescription(
        this, tr("Clips"),
        tr("Double-click or Enter plays from a clip. Select several with Ctrl or Shift, and drag to reorder"));
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setDragDropMode(QAbstractItemView::InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setStyleSheet("QListWidget::item { padding: 4px 2px; }");
    // Queued, since a drop moves its rows one by one. The first call sees them all moved, and leaves nothing to do.
    const auto tellOrder = [this] {
        std::vector<int> order(std::size_t(count()), 0);
        for (int row = 0; row < count(); ++row) {
            order[std::size_t(row)] = item(row)->data(Qt::UserRole).toInt();
            item(row)->setData(Qt::UserRole, row);
        }
        if (!std::ranges::is_sorted(order))
            emit reordered(order);
    };
    connect(model(), &QAbstractItemModel::rowsMoved, this, tellOrder, Qt::QueuedConnection);
}

void ClipList::showClips(const std::vector<Clip>& clips, const MatchSetup& own) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(clips))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(clips); ++row) {
        const Clip& clip = clips[std::size_t(row)];
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        QFont weight = font();
        weight.setBold(clip.isSlide());
        shown->setFont(weight);
        shown->setText(textOfClip(clip, own));
        shown->setData(Qt::UserRole, row);
    }
}

void ClipList::select(const std::set<int>& rows, int current) {
    const QSignalBlocker quiet(this);
    QItemSelection selection;
    for (const int row : rows)
        selection.select(model()->index(row, 0), model()->index(row, 0));
    if (current != currentRow())
        setCurrentRow(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

std::set<int> ClipList::selectedRows() const {
    std::set<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.insert(index.row());
    return rows;
}

/// Takes Delete and Select all from the window, whose shortcuts would act on the events.
bool ClipList::event(QEvent* event) {
    const QKeyEvent* key = offeredKey(event);
    if (!key || (key->key() != Qt::Key_Delete && !key->matches(QKeySequence::SelectAll)))
        return QListWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key->key() == Qt::Key_Delete ? emit removeRequested() : selectAll();
    return true;
}

} // namespace rondo
