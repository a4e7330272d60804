#include "ui/label/code_mapping_dialog.h"

#include "base/error.h"
#include "base/tr.h"
#include "document/workspace.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/label/button_form.h"

#include <QComboBox>
#include <QTableWidget>

namespace rondo {
namespace {

enum MappingColumn { MappedName, MappedMeaning, MappedTeam };

/// A timeline with more has them for players or values, and a row of controls for each would take seconds to build.
constexpr std::size_t mostMappingRows = 300;

} // namespace

CodeMappingDialog::CodeMappingDialog(Workspace& workspace, const CodeMappings& suggested, QWidget* parent)
    : FormDialog(tr("What the codes stand for"), parent), workspace_(workspace), mappings_(suggested),
      table_(makeEditableTable(tr("Imported codes"), {tr("Code"), tr("Stands for"), tr("Team")})) {
    std::stable_partition(mappings_.begin(), mappings_.end(),
                          [](const CodeMapping& mapping) { return mapping.meaning != Meaning(); });
    mappings_.resize(std::min(mappings_.size(), mostMappingRows));
    const std::vector<Meaning> meanings = allMeanings();
    table_->setEditTriggers({});
    table_->setRowCount(int(mappings_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const CodeMapping& mapping = mappings_[std::size_t(row)];
        auto* meaning = described(new QComboBox, tr("%1 stands for").arg(mapping.name));
        auto* team = described(new QComboBox, tr("Team of %1").arg(mapping.name));
        listMeanings(*meaning);
        listTeams(*team, workspace.match(), true);
        meaning->setCurrentIndex(int(std::ranges::find(meanings, mapping.meaning) - meanings.begin()));
        team->setCurrentIndex(int(mapping.team));
        table_->setItem(row, MappedName, new QTableWidgetItem(mapping.name));
        table_->setCellWidget(row, MappedMeaning, meaning);
        table_->setCellWidget(row, MappedTeam, team);
    }
    setContent(makeColumn(
        {makeParagraph(tr("A code that stands for a shot, a goal or a set piece counts in the score, xG and reports, "
                          "and keeps its name. Rondo remembers your answers for the next timeline.")),
         table_}));
    resize(640, 520);
}

void CodeMappingDialog::apply() {
    const std::vector<Meaning> meanings = allMeanings();
    for (int row = 0; row < table_->rowCount(); ++row) {
        const auto chosen = [&](int column) {
            return static_cast<QComboBox*>(table_->cellWidget(row, column))->currentIndex();
        };
        mappings_[std::size_t(row)].meaning = meanings[std::size_t(chosen(MappedMeaning))];
        mappings_[std::size_t(row)].team = Team(chosen(MappedTeam));
    }
    workspace_.edit(tr("Map codes"), [this](Match& match) { applyMappings(match, mappings_); });
    rememberMappings(workspace_.library().club(), mappings_, workspace_.match());
}

void mapImportedCodes(Workspace& workspace, QWidget* window, const QString& news) {
    ImportedCodes codes;
    try {
        ClubStore& club = workspace.library().club();
        codes = importedCodesOf(workspace.match(), club);
        CodeMappings unmapped; // what they stay, and so are not asked about again, if the offer is declined
        for (const CodeMapping& mapping : codes.unknown)
            unmapped.push_back({mapping.name});
        rememberMappings(club, unmapped, workspace.match());
    } catch (const Error& error) {
        emit workspace.failed(error.message());
    }
    if (std::ranges::any_of(workspace.match().events, isImportedSpan))
        workspace.edit(Tr::tr("Map codes"), [&](Match& match) { applyMappings(match, codes.remembered); });
    if (codes.unknown.empty()) {
        if (!news.isEmpty()) // a plain notice would stay behind the offer of an earlier import
            emit workspace.offered(news, {}, true);
        return;
    }
    const QString question = Tr::tr("Rondo has not seen %n of these codes before. Say which are shots, goals or set "
                                    "pieces, and they count in the score, xG and reports.",
                                    nullptr, int(codes.unknown.size()));
    emit workspace.offered(news.isEmpty() ? question : news + '\n' + question,
                           {{Tr::tr("Map the codes…"), [&workspace, window, unknown = codes.unknown] {
                                 (new CodeMappingDialog(workspace, unknown, window))->open();
                             }}});
}

} // namespace rondo
