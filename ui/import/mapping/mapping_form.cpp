#include "ui/import/mapping/mapping_form.h"

#include "io/read/input/table.h"
#include "io/text/possible_values.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace rondo {

MappingForm::MappingForm(const QStringList& titles, QWidget* parent)
    : QWidget(parent), titles_(titles), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    shape_ = addChoice(tr("Each row is"), tr("A wide table has columns such as home_7_x and home_7_y for each player"),
                       {tr("One player or the ball (long)"), tr("A whole frame (wide)")});
    addColumn(tr("Period"), tr("Without one, every row is of the first half"), &ColumnMapping::period, false);
    addColumn(tr("Time"), tr("The column with the time or the frame number"), &ColumnMapping::time, false);
    timeUnit_ = addChoice(tr("Time is in"), tr("What the time column counts"),
                          {tr("Seconds, or a clock"), tr("Milliseconds"), tr("Frames")});
    rate_ = makeNumber(tr("Frame rate"), lowestFrameRate, highestFrameRate, tr(" Hz"));
    form_->addRow(tr("Frame rate"), rate_);
    startAtZero_ = described(new QCheckBox(tr("Start each period at 0:00")), tr("Start each period at 0:00"),
                             tr("Count each period's time from its first row"));
    form_->addRow(QString(), startAtZero_);
    connect(startAtZero_, &QCheckBox::toggled, this, &MappingForm::fieldChanged);
    addColumn(tr("Team"), tr("The column that tells the teams and the ball apart"), &ColumnMapping::team, true);
    addColumn(tr("Player"), tr("The column with the shirt number or an id"), &ColumnMapping::player, true);
    addColumn(tr("X"), tr("The position along the pitch"), &ColumnMapping::x, true);
    addColumn(tr("Y"), tr("The position across the pitch"), &ColumnMapping::y, true);
    addColumn(tr("Ball height"), tr("The ball's height above the grass"), &ColumnMapping::z, true);
    addColumn(tr("Ball status"), tr("Alive or dead, true or false, 1 or 0"), &ColumnMapping::status, false);
    unit_ = addChoice(tr("Unit"), tr("The unit of the positions"),
                      {tr("Metres"), tr("Centimetres"), tr("Millimetres"), tr("Yards"), tr("Feet"),
                       tr("Share of the pitch, 0 to 1"), tr("Share of the pitch, 0 to 100"), tr("Degrees (GPS)")});
    origin_ = addChoice(
        tr("Origin"), tr("Where (0, 0) lies, and which way y grows"),
        {tr("Centre spot, y up"), tr("Centre spot, y down"), tr("Bottom left corner"), tr("Top left corner")});
    addCorners();
    length_ = makeNumber(tr("Pitch length"), shortestPitchSide, longestPitchSide, tr(" m"));
    width_ = makeNumber(tr("Pitch width"), shortestPitchSide, longestPitchSide, tr(" m"));
    pitchRow_ = makeRow({length_, width_});
    form_->addRow(tr("Pitch"), pitchRow_);
}

void MappingForm::addCorners() {
    cornersField_ = described(new QLineEdit, tr("Corners"),
                              tr("Latitude and longitude of the four corner flags, in any order, as a map gives them: "
                                 "48.1372, 11.5756. Without them the pitch is fitted to the movement."));
    cornersField_->setPlaceholderText(tr("Lat, lon of each flag"));
    form_->addRow(tr("Corners"), cornersField_);
    connect(cornersField_, &QLineEdit::textChanged, this, &MappingForm::fieldChanged);
}

void MappingForm::readCorners() {
    corners_.reset();
    cornersProblem_.clear();
    try {
        if (ColumnMapping::Unit(unit_->currentIndex()) == ColumnMapping::Unit::Degrees &&
            !cornersField_->text().trimmed().isEmpty())
            corners_ = parseCorners(cornersField_->text());
    } catch (const Error& error) {
        cornersProblem_ = error.message();
    }
}

QComboBox* MappingForm::addChoice(const QString& label, const QString& toolTip, const QStringList& choices) {
    auto* box = described(new QComboBox, label, toolTip);
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(20);
    form_->addRow(label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &MappingForm::fieldChanged);
    return box;
}

void MappingForm::addColumn(const QString& label, const QString& toolTip, QString ColumnMapping::*title,
                            bool longOnly) {
    columns_.push_back({title, addChoice(label, toolTip, QStringList{tr("(none)")} + titles_), longOnly});
}

QDoubleSpinBox* MappingForm::makeNumber(const QString& name, double low, double high, const QString& suffix) {
    auto* box = described(new QDoubleSpinBox, name);
    box->setRange(low, high);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, &MappingForm::fieldChanged);
    return box;
}

void MappingForm::fieldChanged() {
    readCorners();
    const ColumnMapping shown = mapping();
    const bool isInDegrees = shown.unit == ColumnMapping::Unit::Degrees;
    for (const ColumnField& column : columns_) {
        auto* label = qobject_cast<QLabel*>(form_->labelForField(column.box));
        if (column.title == &ColumnMapping::x)
            label->setText(isInDegrees ? tr("Longitude") : tr("X"));
        else if (column.title == &ColumnMapping::y)
            label->setText(isInDegrees ? tr("Latitude") : tr("Y"));
        else if (column.title == &ColumnMapping::z || column.title == &ColumnMapping::status)
            column.box->setEnabled(!isInDegrees);
    }
    form_->setRowVisible(origin_, !isInDegrees);
    form_->setRowVisible(cornersField_, isInDegrees);
    form_->setRowVisible(pitchRow_, !shown.corners);
    for (const ColumnField& column : columns_)
        form_->setRowVisible(column.box, !column.longOnly || shown.shape == ColumnMapping::Shape::Long);
    form_->setRowVisible(rate_, shown.timeUnit == ColumnMapping::TimeUnit::Frames);
    emit changed();
}

ColumnMapping MappingForm::mapping() const {
    ColumnMapping mapping{.shape = ColumnMapping::Shape(shape_->currentIndex()),
                          .timeUnit = ColumnMapping::TimeUnit(timeUnit_->currentIndex()),
                          .rate = rate_->value(),
                          .startAtZero = startAtZero_->isChecked(),
                          .unit = ColumnMapping::Unit(unit_->currentIndex()),
                          .origin = ColumnMapping::Origin(origin_->currentIndex()),
                          .pitch = {length_->value(), width_->value()},
                          .corners = corners_};
    for (const ColumnField& column : columns_)
        if (!column.longOnly || mapping.shape == ColumnMapping::Shape::Long)
            mapping.*column.title = titles_.value(column.box->currentIndex() - 1);
    return mapping;
}

void MappingForm::setMapping(const ColumnMapping& mapping) {
    QStringList keys;
    std::ranges::transform(titles_, std::back_inserter(keys), columnKey);
    for (const ColumnField& column : columns_)
        if (const QString title = mapping.*column.title; !title.isEmpty() && !keys.contains(columnKey(title)))
            throw Error(tr("This table has no column “%1”.").arg(title));
    {
        const QSignalBlocker quiet(this);
        for (const ColumnField& column : columns_) {
            const QString title = mapping.*column.title;
            column.box->setCurrentIndex(title.isEmpty() ? 0 : int(keys.indexOf(columnKey(title))) + 1);
        }
        shape_->setCurrentIndex(int(mapping.shape));
        timeUnit_->setCurrentIndex(int(mapping.timeUnit));
        rate_->setValue(mapping.rate);
        startAtZero_->setChecked(mapping.startAtZero);
        unit_->setCurrentIndex(int(mapping.unit));
        origin_->setCurrentIndex(int(mapping.origin));
        length_->setValue(mapping.pitch.length);
        width_->setValue(mapping.pitch.width);
        cornersField_->setText(mapping.corners ? cornersText(*mapping.corners) : QString());
    }
    fieldChanged();
}

} // namespace rondo
