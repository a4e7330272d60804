#include "library/club/usual_layout.h"

#include "io/project/stored_json.h"
#include "match/live_clock.h"

#include <QJsonDocument>
#include <QSettings>

namespace rondo {
namespace {

constexpr const char* usualLayoutSetting = "labelling/layout";

} // namespace

void setLayoutForNewMatches(const CodeLayout& layout) {
    QSettings().setValue(usualLayoutSetting, QJsonDocument(storedJson(layout)).toJson(QJsonDocument::Compact));
}

QByteArray usualLayoutText() {
    return QSettings().value(usualLayoutSetting).toByteArray();
}

void adoptUsualLayout(Match& match) {
    const QJsonObject stored = QJsonDocument::fromJson(usualLayoutText()).object();
    if (stored.isEmpty())
        return;
    const CodeLayout imported = std::exchange(match.codes, layoutFromStored(stored));
    const CodeLayout builtIn = isLiveMatch(match) ? CodeLayout::quick() : CodeLayout::standard();
    for (const Code& code : imported.codes) {
        if (code.name.isEmpty() || std::ranges::count(builtIn.codes, code) > 0)
            continue;
        const auto known = std::ranges::find(match.codes.codes, code.name, &Code::name);
        if (known == match.codes.codes.end())
            match.codes.codes.push_back(code);
        else if (known->type == EventType::Other && known->team == Team::None &&
                 (code.type != EventType::Other || code.team != Team::None))
            *known = code; // a mapping has given it its meaning
        else if (code.colour)
            known->colour = code.colour;
    }
    for (const LabelGroup& group : imported.groups)
        if (std::ranges::count(match.codes.groups, group.name, &LabelGroup::name) == 0 &&
            std::ranges::count(builtIn.groups, group) == 0)
            match.codes.groups.push_back(group);
}

} // namespace rondo
