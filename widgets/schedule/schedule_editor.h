#pragma once

#include "widgets/schedule/timetable.h"
#include "widgets/tables/detail_editor.h"

class QCheckBox;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace sojourn {

class CellView;
class ScheduleRowList;
class StepChart;
class WeekView;

/// Edits the rows of a schedule, in a step chart or a week, beside a list of them.
class ScheduleEditor : public DetailEditor {
    Q_OBJECT

public:
    ScheduleEditor(Document& document, QWidget* parent);

    void commitTyping() override;

protected:
    void refresh(const Object& schedule) override;

private:
    void addChartTools();
    void addWeekTools();
    void connectViews();
    void updateTools();
    void store(const timetable::Rows& rows);
    void addRow();
    void copy() const;
    void paste();

    timetable::Rows rows_;
    timetable::DayClock clock_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    StepChart* chart_;
    WeekView* week_;
    ScheduleRowList* list_;
    CellView* listView_;
    QCheckBox* forEver_;
    QLineEdit* brush_;
    QList<QWidget*> chartTools_;
    QList<QWidget*> weekTools_;
    QToolButton* split_ = nullptr;
    QToolButton* join_ = nullptr;
    QToolButton* remove_ = nullptr;
};

}  // namespace sojourn
