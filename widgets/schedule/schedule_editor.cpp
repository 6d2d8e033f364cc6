#include "widgets/schedule/schedule_editor.h"

#include "editor/document/document.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/schedule/pasted_timetable.h"
#include "widgets/schedule/row_list.h"
#include "widgets/schedule/step_chart.h"
#include "widgets/schedule/week_view.h"
#include "widgets/tables/cell_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace sojourn {

ScheduleEditor::ScheduleEditor(Document& document, QWidget* parent)
    : DetailEditor(document, parent),
      tabs_(new QTabBar(this)),
      views_(new QStackedWidget(this)),
      chart_(new StepChart(StepChart::Use::Editing, views_)),
      week_(new WeekView(views_)),
      list_(new ScheduleRowList(this)),
      listView_(new CellView(this)),
      forEver_(new QCheckBox(tr("Last row for ever"), this)),
      brush_(new QLineEdit("1", this)) {
    tabs_->setObjectName("scheduleViews");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->addTab(tr("Chart"));
    tabs_->addTab(tr("Week"));
    views_->addWidget(chart_);
    views_->addWidget(week_);
    tools().addWidget(tabs_, 0, Qt::AlignBottom);
    addChartTools();
    addWeekTools();
    tools().addStretch();
    forEver_->setObjectName("forEver");
    forEver_->setToolTip(tr("Otherwise the rows repeat."));
    addTool("pasteRows", "clipboard", tr("Paste"), tr("Replace the rows with cells copied from a spreadsheet."),
            [this] { paste(); });

    const int character = fontMetrics().averageCharWidth();
    listView_->setObjectName("scheduleRows");
    listView_->setModel(list_);
    listView_->setSelectionMode(QAbstractItemView::SingleSelection);
    listView_->verticalHeader()->hide();
    listView_->horizontalHeader()->setStretchLastSection(true);
    listView_->setColumnWidth(ScheduleRowList::Start, character * 13);
    listView_->setColumnWidth(ScheduleRowList::Value, character * 8);
    listView_->setColumnWidth(ScheduleRowList::Duration, character * 6);
    listView_->setFixedWidth(character * 32);
    body().addWidget(views_, 1);
    auto* side = new QVBoxLayout;
    side->addWidget(listView_);
    side->addWidget(forEver_);
    body().addLayout(side);
    connectViews();
}

void ScheduleEditor::addChartTools() {
    split_ = addTool("splitRow", "scissors", tr("Split"), tr("Make two rows of this one (S, or a double click)."),
                     [this] { chart_->splitCurrentRow(); });
    join_ = addTool("joinRow", "link-45deg", tr("Join"), tr("Let this row take in the next one (J)."),
                    [this] { chart_->joinCurrentRow(); });
    QToolButton* add = addTool("addStep", "plus-lg", {}, tr("Add a row after this one"), [this] { addRow(); });
    remove_ = addTool("removeStep", "dash-lg", {}, tr("Remove this row"), [this] { chart_->removeCurrentRow(); });
    chartTools_ = {split_, join_, add, remove_};
}

void ScheduleEditor::addWeekTools() {
    auto* label = new QLabel(tr("Paint with"), this);
    label->setIndent(6);
    brush_->setObjectName("brush");
    brush_->setAccessibleName(label->text());
    brush_->setFixedWidth(fontMetrics().averageCharWidth() * 8);
    tools().addWidget(label);
    tools().addWidget(brush_);
    QToolButton* copyDay = addTool("copyDay", "files", tr("Copy day"), {}, [] {});
    auto* menu = new QMenu(copyDay);
    copyDay->setMenu(menu);
    copyDay->setPopupMode(QToolButton::InstantPopup);
    weekTools_ = {label, brush_, copyDay};
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { week_->offerCopies(*menu); });
    connect(brush_, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QJsonValue value = fieldValue({}, text);
        const bool isUsable = value.toDouble(-1) >= 0;
        week_->setBrush(isUsable ? std::optional(value.toDouble()) : std::nullopt);
        if (isUsable || text.isEmpty()) {
            clearMessage();
        } else {
            refuse(tr("Paint with a number from 0 up. The decimal sign is a point."));
        }
    });
    connect(brush_, &QLineEdit::returnPressed, this, [this] {
        week_->paintSelection();
        week_->setFocus();
    });
    connect(week_, &WeekView::valueTyped, this, [this](const QString& start) {
        brush_->setFocus();
        brush_->setText(start);
    });
}

void ScheduleEditor::connectViews() {
    for (const TimetableView* view : findChildren<TimetableView*>()) {
        connect(view, &TimetableView::edited, this, &ScheduleEditor::store);
        connect(view, &TimetableView::copyRequested, this, &ScheduleEditor::copy);
        connect(view, &TimetableView::pasteRequested, this, &ScheduleEditor::paste);
    }
    connect(list_, &ScheduleRowList::edited, this, &ScheduleEditor::store);
    connect(list_, &ScheduleRowList::refused, this, &ScheduleEditor::refuse);
    connect(listView_, &CellView::copyRequested, this, &ScheduleEditor::copy);
    connect(listView_, &CellView::pasteRequested, this, [this] {
        static const QRegularExpression kOneCell(R"(^[^\t\n;]+$)");
        const QString text = QGuiApplication::clipboard()->text().trimmed();
        if (listView_->currentIndex().column() > ScheduleRowList::Start && kOneCell.match(text).hasMatch()) {
            list_->setData(listView_->currentIndex(), text, Qt::EditRole);
        } else {
            paste();
        }
    });
    connect(listView_, &CellView::deleteRequested, chart_, &StepChart::removeCurrentRow);
    connect(listView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { chart_->setCurrentRow(index.row()); });
    connect(chart_, &StepChart::currentRowChanged, this, [this](int row) {
        if (listView_->currentIndex().row() != row) {
            listView_->setCurrentIndex(list_->index(row, ScheduleRowList::Value));
        }
        updateTools();
    });
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        views_->setCurrentIndex(index);
        clearMessage();
        updateTools();
    });
    connect(forEver_, &QCheckBox::clicked, this,
            [this](bool on) { store(timetable::withLastForEver(rows_, on, clock_)); });
}

void ScheduleEditor::refresh(const Object& schedule) {
    const QJsonValue json = schedule.fields["rows"];
    const bool fits = fitsField(*schedule.fieldAt({"rows"}), json);
    rows_ = fits ? timetable::rowsFrom(json) : timetable::Rows();
    clock_ = timetable::clockOf(document().model(), schedule);
    chart_->setTimetable(rows_, clock_);
    week_->setTimetable(rows_, clock_);
    list_->setTimetable(rows_, clock_);
    if (!listView_->currentIndex().isValid()) {
        listView_->setCurrentIndex(list_->index(0, ScheduleRowList::Value));
    }
    chart_->setCurrentRow(listView_->currentIndex().row());
    updateTools();
}

void ScheduleEditor::updateTools() {
    const bool isWeek = views_->currentWidget() == week_;
    for (QWidget* tool : chartTools_) {
        tool->setVisible(!isWeek);
    }
    for (QWidget* tool : weekTools_) {
        tool->setVisible(isWeek);
        tool->setEnabled(week_->isUsable());
    }
    const int row = listView_->currentIndex().row();
    const bool hasRow = row >= 0 && row < std::ssize(rows_);
    split_->setEnabled(hasRow && (rows_[row].hasFixedLength() || rows_[row].lastsForEver()));
    join_->setEnabled(timetable::canJoin(rows_, row));
    remove_->setEnabled(hasRow && rows_.size() > 1);
    forEver_->setChecked(!rows_.empty() && rows_.back().lastsForEver());
    // Ticking it would drop an expression.
    forEver_->setEnabled(!rows_.empty() && !rows_.back().duration.isString());
    setHint(isWeek ? tr("Drag to paint, with Shift for quarters of an hour. Time 0 is Monday 00:00.")
                   : tr("Drag a step up or down, or a border sideways. Shift gives finer steps."));
}

void ScheduleEditor::commitTyping() {
    listView_->commitTyping();
}

void ScheduleEditor::store(const timetable::Rows& rows) {
    document().setValue(objectId(), {"rows"}, timetable::toJson(rows));
}

void ScheduleEditor::addRow() {
    timetable::Rows rows = rows_;
    const int current = listView_->currentIndex().row();
    const bool staysLast = current >= 0 && rows[current].lastsForEver();
    const int place = staysLast ? current : current + 1;
    const timetable::Row plain = {1, std::max(clock_.hour, 1.0)};
    rows.insert(rows.begin() + place, current < 0 || staysLast ? plain : rows_[current]);
    store(rows);
    chart_->setCurrentRow(place);
}

void ScheduleEditor::copy() const {
    QGuiApplication::clipboard()->setText(timetable::clipboardText(rows_, clock_));
}

void ScheduleEditor::paste() {
    try {
        const timetable::Pasted pasted = timetable::readPaste(QGuiApplication::clipboard()->text(), clock_);
        store(pasted.rows);
        inform(pasted.reading);
    } catch (const Failure& failure) {
        refusePaste(failure);
    }
}

}  // namespace sojourn
