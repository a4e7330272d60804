#include "tests/docs/manual.h"

#include <map>

using namespace rondo;
using namespace rondo::test;

/// Holds the manual to what the programs say of themselves.
class ReferenceTest : public QObject {
    Q_OBJECT

    std::map<QString, QStringList> options_; ///< by command, such as "xg train"

    static QStringList optionsIn(const QString& text) { return captures("(?<![\\w-])(--[a-z][a-z-]*)", text); }

    void learnCommands(const QStringList& words) {
        const QString help = runCli(words + QStringList{"--help"}).out;
        const QStringList below = captures("^  ([a-z-]+) ", help.section("Subcommands:", 1));
        for (const QString& word : below)
            learnCommands(words + QStringList{word});
        if (below.isEmpty())
            options_[words.join(' ')] = captures("^  (?:-h,)?(--[a-z-]+)", help);
    }

private slots:
    void initTestCase() {
        learnCommands({});
        QVERIFY(options_.contains("xg train") && options_["report"].contains("--out"));
    }

    void everyCommandAndOptionIsDescribed() {
        const QString page = QString::fromUtf8(readFile(sourcePath("docs/command-line.md"), 1 << 20));
        const QString common = page.section("\n## Commands", 0, 0);
        const QString manPage = QString::fromUtf8(readFile(sourcePath("packaging/man/rondo-cli.1"), 1 << 20));
        QStringList gaps;
        for (const auto& [command, options] : options_) {
            const QString section = page.section("\n### " + command + '\n', 1).section("\n#", 0, 0);
            if (section.isEmpty() || !manPage.contains("\n\\fB" + command + "\\fR"))
                gaps << command;
            for (const QString& option : options)
                if (!optionsIn(common + section).contains(option))
                    gaps << command + ' ' + option;
        }
        QVERIFY2(gaps.isEmpty(), qPrintable("The page or the man page lacks: " + gaps.join(", ")));
    }

    void everyCallExists_data() { addPageRows(); }
    void everyCallExists() {
        QFETCH(QString, text);
        const QString calls = (fencedLines("sh|text", text) + captures("(?<!`)`([^`\n]+)`", text)).join('\n');
        for (const QString& call : captures("^(?:build/bin/)?rondo-cli ([a-z][^|>#\n]*)", calls)) {
            const auto command = std::ranges::find_if(
                options_, [&](const auto& entry) { return (call + ' ').startsWith(entry.first + ' '); });
            if (call == "xg")
                continue;
            QVERIFY2(command != options_.end(), qPrintable(call));
            for (const QString& option : optionsIn(call))
                QVERIFY2(command->second.contains(option), qPrintable(call + ": " + option));
        }
        const QString usage = runProgram(sourcePath("run"), {"--help"}).out;
        for (const QString& verb : captures("\\./run ([a-z]+)(?: |$)", calls))
            QVERIFY2(usage.contains("./run " + verb + ' '), qPrintable(verb));
        for (const QString& script : captures("^((?:packaging|tests|\\.ci)/\\S+)", fencedLines("sh", text).join('\n')))
            QVERIFY2(QFileInfo(sourcePath(script)).isExecutable(), qPrintable(script));
    }

    void everyLinkLeadsToAFile_data() { addPageRows(); }
    void everyLinkLeadsToAFile() {
        QFETCH(QString, path);
        QFETCH(QString, text);
        for (const QString& target : captures("[^[]\\]\\(([^):#]+)[)#]", text))
            QVERIFY2(QFileInfo(path).dir().exists(target), qPrintable(target));
    }

    void everyLinkLeadsToAHeading_data() { addPageRows(); }
    void everyLinkLeadsToAHeading() {
        QFETCH(QString, path);
        QFETCH(QString, text);
        for (const QString& link : captures("\\]\\(([^):]*#[^)]+)\\)", text)) {
            const QString page = link.startsWith('#') ? path : QFileInfo(path).dir().filePath(link.section('#', 0, 0));
            QStringList anchors = captures("^#+ (.+)", QString::fromUtf8(readFile(page, 1 << 20)).toLower());
            anchors.replaceInStrings(QRegularExpression("[^\\w -]"), "").replaceInStrings(" ", "-");
            QVERIFY2(anchors.contains(link.section('#', 1)), qPrintable(link));
        }
    }

    void theFrontPageLeadsToEveryPage() {
        const QString front = QString::fromUtf8(readFile(sourcePath("docs/README.md"), 1 << 20));
        for (const QString& page : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(page == "README.md" || front.contains("](" + page + ')'), qPrintable(page));
    }

    void exitCodesAreAsDescribed() {
        const QString out = scratchFile("out.csv", "earlier");
        QCOMPARE(runCli({"--version"}).exitCode, 0);
        QCOMPARE(runCli({}).exitCode, 2);
        QCOMPARE(runCli({"detect", "--out", out}).exitCode, 2);
        QCOMPARE(runCli({"detect", scratchPath("absent.csv"), "--out", out}).exitCode, 1);
        QCOMPARE(readFile(out, 100), "earlier");
        for (const QStringList& call : {QStringList{"detcet"}, {"xg", "detcet"}, {"report", "a", "--detcet"}}) {
            const RunResult run = runCli(call);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, "detcet");
        }
    }
};

RONDO_TEST(ReferenceTest)
#include "reference_test.moc"
