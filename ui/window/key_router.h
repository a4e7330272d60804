#pragma once

#include <QObject>

namespace rondo {

/// Space and the arrows drive playback from anywhere in the window. This leaves them to the focused control where the
/// user tabbed to it, and Up and Down to any list, so that every control can still be worked from the keyboard.
/// Of two actions with the same key, the one with the higher QAction::priority() gets it.
class KeyRouter : public QObject {
public:
    explicit KeyRouter(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool focusedByKeyboard_ = false;
};

} // namespace rondo
