#pragma once

#include "engine/run/method_view.h"

#include <QWidget>

class QLabel;

namespace sojourn {

class TextTable;

/// The methods that are suspended in a paused run, and what each waits for.
class SuspendedTable : public QWidget {
    Q_OBJECT

public:
    enum Column { Method, Line, Statement, Values, Priority, Waited, WakeTime, Entity, Wave };

    explicit SuspendedTable(QWidget* parent = nullptr);

    /// Null means that the run is not paused.
    void setView(const MethodView* view);

Q_SIGNALS:
    /// An index into MethodView::suspended.
    void methodChosen(int index);

private:
    static QString statementOf(const MethodView::Suspended& suspended);
    QStringList cellsOf(const MethodView::Suspended& suspended) const;
    void widenColumns();

    TextTable* table_;
    QLabel* note_;
};

}  // namespace sojourn
