#include "ui/window/preferences.h"

#include "base/language.h"
#include "base/tr.h"
#include "document/workspace.h"
#include "ui/common/theme.h"
#include "ui/window/speed_bands_dialog.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace rondo {
namespace {

const QString themeSetting = "theme";

/// `choices` are pairs of stored value and title; the first is the default.
void addChoiceMenu(QMenu& parent, const QString& title, const QString& setting,
                   const QList<std::pair<QString, QString>>& choices, const std::function<void()>& chosen) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action = group->addAction(menu->addAction(choice.second));
        action->setCheckable(true);
        action->setChecked(QSettings().value(setting, choices.front().first) == choice.first);
        QObject::connect(action, &QAction::triggered, menu, [setting, value = choice.first, chosen] {
            QSettings().setValue(setting, value);
            chosen();
        });
    }
}

} // namespace

void applyChosenTheme() {
    applyTheme(QSettings().value(themeSetting) == "light" ? Palette::light() : Palette::dark());
}

void addPreferenceMenus(QMenu& menu, Workspace& workspace) {
    addChoiceMenu(menu, Tr::tr("Theme"), themeSetting, {{"dark", Tr::tr("Dark")}, {"light", Tr::tr("Light")}},
                  applyChosenTheme);
    addChoiceMenu(menu, Tr::tr("Language"), languageSetting,
                  {{"", Tr::tr("As the system")}, {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}},
                  [&workspace] { emit workspace.noticed(Tr::tr("The language changes when you next start Rondo.")); });
    QObject::connect(menu.addAction(Tr::tr("Speed bands…")), &QAction::triggered, &menu,
                     [&workspace, &menu] { (new SpeedBandsDialog(workspace, menu.parentWidget()))->open(); });
}

} // namespace rondo
