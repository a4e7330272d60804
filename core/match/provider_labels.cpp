#include "match/provider_labels.h"

#include "match/names.h"

#include <QHash>

namespace rondo {
namespace {

constexpr const char* providerLabels[] = {
    QT_TRANSLATE_NOOP("Names", "Left foot"),
    QT_TRANSLATE_NOOP("Names", "Right foot"),
    QT_TRANSLATE_NOOP("Names", "Second yellow"),
    QT_TRANSLATE_NOOP("Names", "Height"),
    QT_TRANSLATE_NOOP("Names", "Type"),
    QT_TRANSLATE_NOOP("Names", "Subtype"),
    QT_TRANSLATE_NOOP("Names", "Outcome"),
    QT_TRANSLATE_NOOP("Names", "Technique"),
    QT_TRANSLATE_NOOP("Names", "Direction"),
    QT_TRANSLATE_NOOP("Names", "Length"),
    QT_TRANSLATE_NOOP("Names", "Reason"),
    QT_TRANSLATE_NOOP("Names", "Assist"),
    QT_TRANSLATE_NOOP("Names", "Play pattern"),
    QT_TRANSLATE_NOOP("Names", "Under pressure"),
    QT_TRANSLATE_NOOP("Names", "Ground pass"),
    QT_TRANSLATE_NOOP("Names", "Low pass"),
    QT_TRANSLATE_NOOP("Names", "High pass"),
    QT_TRANSLATE_NOOP("Names", "Flat"),
    QT_TRANSLATE_NOOP("Names", "Low"),
    QT_TRANSLATE_NOOP("Names", "High"),
    QT_TRANSLATE_NOOP("Names", "Chipped"),
    QT_TRANSLATE_NOOP("Names", "Ground"),
    QT_TRANSLATE_NOOP("Names", "Air"),
    QT_TRANSLATE_NOOP("Names", "Long ball"),
    QT_TRANSLATE_NOOP("Names", "Deep ball"),
    QT_TRANSLATE_NOOP("Names", "Through ball"),
    QT_TRANSLATE_NOOP("Names", "Diagonal ball"),
    QT_TRANSLATE_NOOP("Names", "Back pass"),
    QT_TRANSLATE_NOOP("Names", "Square pass"),
    QT_TRANSLATE_NOOP("Names", "Layoff"),
    QT_TRANSLATE_NOOP("Names", "Inswinging"),
    QT_TRANSLATE_NOOP("Names", "Outswinging"),
    QT_TRANSLATE_NOOP("Names", "Shot assist"),
    QT_TRANSLATE_NOOP("Names", "Goal assist"),
    QT_TRANSLATE_NOOP("Names", "Won"),
    QT_TRANSLATE_NOOP("Names", "Unsuccessful"),
    QT_TRANSLATE_NOOP("Names", "Incomplete"),
    QT_TRANSLATE_NOOP("Names", "Success"),
    QT_TRANSLATE_NOOP("Names", "Success in play"),
    QT_TRANSLATE_NOOP("Names", "Success out"),
    QT_TRANSLATE_NOOP("Names", "Lost in play"),
    QT_TRANSLATE_NOOP("Names", "Lost out"),
    QT_TRANSLATE_NOOP("Names", "Aerial lost"),
    QT_TRANSLATE_NOOP("Names", "Ball claimed"),
    QT_TRANSLATE_NOOP("Names", "Ball control retained"),
    QT_TRANSLATE_NOOP("Names", "Dribbled around"),
    QT_TRANSLATE_NOOP("Names", "Fouled"),
    QT_TRANSLATE_NOOP("Names", "Theft"),
    QT_TRANSLATE_NOOP("Names", "Tactical"),
    QT_TRANSLATE_NOOP("Names", "Injury"),
    QT_TRANSLATE_NOOP("Names", "Handball"),
    QT_TRANSLATE_NOOP("Names", "Yellow card"),
    QT_TRANSLATE_NOOP("Names", "Red card"),
    QT_TRANSLATE_NOOP("Names", "Keeper arm"),
    QT_TRANSLATE_NOOP("Names", "Drop kick"),
    QT_TRANSLATE_NOOP("Names", "Both hands"),
    QT_TRANSLATE_NOOP("Names", "Left hand"),
    QT_TRANSLATE_NOOP("Names", "Right hand"),
    QT_TRANSLATE_NOOP("Names", "Shot saved"),
    QT_TRANSLATE_NOOP("Names", "Penalty saved"),
    QT_TRANSLATE_NOOP("Names", "Normal"),
    QT_TRANSLATE_NOOP("Names", "Volley"),
    QT_TRANSLATE_NOOP("Names", "Half volley"),
    QT_TRANSLATE_NOOP("Names", "Lob"),
    QT_TRANSLATE_NOOP("Names", "Backheel"),
    QT_TRANSLATE_NOOP("Names", "Diving header"),
    QT_TRANSLATE_NOOP("Names", "Overhead kick"),
    QT_TRANSLATE_NOOP("Names", "Regular play"),
    QT_TRANSLATE_NOOP("Names", "From counter"),
    QT_TRANSLATE_NOOP("Names", "From corner"),
    QT_TRANSLATE_NOOP("Names", "From free kick"),
    QT_TRANSLATE_NOOP("Names", "From throw in"),
    QT_TRANSLATE_NOOP("Names", "From goal kick"),
    QT_TRANSLATE_NOOP("Names", "From keeper"),
    QT_TRANSLATE_NOOP("Names", "From kick off"),
};

} // namespace

QString providerLabelTitle(const QString& text) {
    static const QHash<QString, const char*> byLowerCase = [] {
        QHash<QString, const char*> all;
        for (const char* label : providerLabels)
            all.insert(QString(label).toLower(), label);
        return all;
    }();
    const char* label = byLowerCase.value(text.toLower());
    const QString title = label ? translatedTitle(label) : text;
    return label && title == QLatin1String(label) ? text : title;
}

} // namespace rondo
