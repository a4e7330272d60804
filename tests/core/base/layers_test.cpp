#include "base/files.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace rondo;
using namespace rondo::test;

namespace {

QStringList capturesIn(const QString& path, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(readFile(path, 1 << 20)))
        found << match.captured(1);
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT
private slots:
    void eachFolderIncludesOnlyFromThoseAboveItInTheManual() {
        const QStringList layers = capturesIn(sourcePath("docs/architecture.md"), "\n[|] `((?:core|ui)/\\w+)` [|]");
        QStringList folders;
        for (const QString top : {"core", "ui"})
            for (const QString& name : QDir(sourcePath(top)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                folders << top + '/' + name;
        QStringList listed = layers;
        listed.sort();
        folders.sort();
        QCOMPARE(listed, folders);

        for (const QString& layer : layers) {
            for (QDirIterator files(sourcePath(layer), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const QString& included : capturesIn(files.next(), "#include \"((?:ui/)?\\w+)/")) {
                    const qsizetype rank = layers.indexOf(included.startsWith("ui/") ? included : "core/" + included);
                    QVERIFY2(rank >= 0 && rank <= layers.indexOf(layer),
                             qPrintable(files.filePath() + " includes " + included));
                }
            }
        }
    }
};

RONDO_TEST(LayersTest)
#include "layers_test.moc"
