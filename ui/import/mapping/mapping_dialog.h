#pragma once

#include "document/jobs.h"
#include "io/read/mapping/mapping_trial.h"
#include "ui/common/form_dialog.h"

class QTableWidget;

namespace rondo {

class MappingForm;
class MappingPreview;
struct TableHeader;

/// Maps the columns of a table that Rondo does not know, and shows on a pitch what that reads.
class MappingDialog : public FormDialog {
    Q_OBJECT
public:
    /// `table` is an UnknownTable's file. `paths` are all that were given with it, such as other players' vests.
    explicit MappingDialog(const InputFile& table, QWidget* parent = nullptr, const QStringList& paths = {});

    ColumnMapping mapping() const;
    /// Both show their Error in the dialog.
    void load(const QString& path);
    void save(const QString& path);

signals:
    /// On OK: read the same files again with ReadOptions::mapping.
    void chosen(const rondo::ColumnMapping& mapping);

protected:
    void apply() override;

private:
    MappingDialog(const InputFile& table, const TableHeader& header, QWidget* parent, const QStringList& paths);

    QLayout* makeFileButtons();
    void startTrial();
    void showTrial(const MappingTrial& trial);
    void showSides(const MappingTrial& trial);

    InputFile table_;
    QStringList paths_;
    MappingForm* form_;
    MappingPreview* preview_;
    QTableWidget* sidesTable_;
    QLabel* status_;
    std::map<QString, ColumnMapping::Side> chosenSides_; ///< by the user, or a loaded mapping
    std::vector<std::pair<QString, ColumnMapping::Side>> shownSides_;
    QString problem_;
    bool acceptWhenRead_ = false;
    bool reading_ = false;
    Jobs jobs_;
};

} // namespace rondo
