#pragma once

#include "widgets/schedule/timetable.h"

#include <QAbstractScrollArea>

namespace sojourn {

/// A picture of a timetable that can be edited. A drag changes only a draft, so that it makes one edit or none.
class TimetableView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimetableView(QWidget* parent);

    /// Other rows end any drag.
    void setTimetable(const timetable::Rows& rows, const timetable::DayClock& clock);

Q_SIGNALS:
    void edited(const sojourn::timetable::Rows& rows);
    void copyRequested();
    void pasteRequested();

protected:
    const timetable::Rows& rows() const { return rows_; }
    const timetable::DayClock& clock() const { return clock_; }
    /// The draft while there is one.
    const timetable::Rows& shownRows() const { return draft_ ? *draft_ : rows_; }
    bool isDragging() const { return draft_.has_value(); }
    void setDraft(timetable::Rows rows);
    void propose(const timetable::Rows& rows);

    virtual void followRows() = 0;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Says whether the key had a meaning.
    virtual bool handleKey(const QKeyEvent& event) = 0;

private:
    timetable::Rows rows_;
    timetable::DayClock clock_;
    std::optional<timetable::Rows> draft_;
};

}  // namespace sojourn
