#include "ui/media/playlists/playlist_page.h"

#include "ui/common/widgets.h"
#include "ui/media/playlists/playlist_panel.h"
#include "ui/media/playlists/presenter.h"
#include "ui/media/video/arrow_keys.h"

namespace rondo {

PlaylistPage::PlaylistPage(Workspace& workspace) {
    setAccessibleName(tr("Playlists across matches"));
    auto* screen = new Presenter(workspace);
    panel_ = new PlaylistPanel(workspace, screen);
    QPushButton* back = makeButton(tr("Back"), tr("Go back to the page before (Esc)"), "previous");
    connect(back, &QPushButton::clicked, this, &PlaylistPage::backRequested);
    QFrame* card =
        makeCard(makeColumn({makeRow({makeLabel(accessibleName(), TextRole::Heading), Spring(), back}), panel_}));
    card->setFixedWidth(362);
    setLayout(makeRow({screen, card}));
    layout()->setContentsMargins(8, 8, 8, 8);
    setFocusProxy(screen);
}

void PlaylistPage::play(const PlaylistKey& key, int row) {
    panel_->choose(key, row);
    if (key.isAcrossMatches())
        panel_->play();
}

/// Takes the keys that the window would apply to the open match, which is not what this page shows.
bool PlaylistPage::event(QEvent* event) {
    const QKeyEvent* key = offeredKey(event);
    const QKeyCombination pressed = key ? key->keyCombination() : QKeyCombination();
    if (pressed != QKeyCombination(Qt::Key_Escape) && pressed != (Qt::CTRL | Qt::Key_J) &&
        pressed != (Qt::CTRL | Qt::Key_B))
        return QWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && pressed.key() == Qt::Key_Escape)
        emit backRequested();
    else if (event->type() == QEvent::KeyPress && pressed.key() == Qt::Key_J)
        panel_->draw();
    return true;
}

} // namespace rondo
