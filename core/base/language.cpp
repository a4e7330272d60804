#include "base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rondo {

void installLanguage(const QString& language) {
    if (!language.isEmpty() && QLocale(language).language() != QLocale().language())
        QLocale::setDefault(QLocale(language));
    // English has a catalogue too, for its plurals.
    auto* own = new QTranslator(QCoreApplication::instance());
    if (own->load(language.isEmpty() ? QLocale() : QLocale(language), "rondo", "_", ":/translations") ||
        own->load(":/translations/rondo_en"))
        QCoreApplication::installTranslator(own);
    auto* qt = new QTranslator(QCoreApplication::instance());
    if (qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

QStringList translatedCredits(QStringList credits) {
    for (QString& credit : credits)
        credit = QCoreApplication::translate("Credits", credit.toUtf8());
    return credits;
}

} // namespace rondo
