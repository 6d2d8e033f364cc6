#include "widgets/debugger/suspended_table.h"

#include "widgets/debugger/text_table.h"
#include "widgets/form/labels.h"

#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace sojourn {

SuspendedTable::SuspendedTable(QWidget* parent)
    : QWidget(parent),
      table_(new TextTable({tr("Method"), tr("Line"), tr("Statement"), tr("Current values"), tr("Priority"),
                            tr("Waited"), tr("Wakes at"), tr("Entity"), tr("Wave")})),
      note_(noteLabel({}, this)) {
    table_->setObjectName("suspended");
    table_->setAccessibleName(tr("Suspended methods"));
    table_->horizontalHeader()->setResizeContentsPrecision(50);
    table_->resizeColumnsToContents();
    note_->setObjectName("suspendedNote");
    note_->setMargin(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(table_, 1);
    column->addWidget(note_);
    connect(table_, &TextTable::rowChosen, this, &SuspendedTable::methodChosen);
    setView(nullptr);
}

void SuspendedTable::setView(const MethodView* view) {
    using Row = TextTable::Row;
    std::vector<Row> rows;
    if (view != nullptr) {
        for (const MethodView::Suspended& each : view->suspended) {
            rows.push_back({cellsOf(each), each.isClaimed ? Row::Look::Marked : Row::Look::Plain});
        }
        note_->setText(tr("Only the first %L1 of %L2 are shown.").arg(rows.size()).arg(view->suspendedCount));
    }
    note_->setVisible(view != nullptr && view->suspendedCount > rows.size());
    table_->setPlaceholder(view != nullptr ? tr("No method is suspended.")
                                           : tr("Pause the run to see the methods that are suspended."));
    table_->setRows(std::move(rows));
    widenColumns();
}

QString SuspendedTable::statementOf(const MethodView::Suspended& suspended) {
    using enum MethodView::Suspended::Reason;
    switch (suspended.reason) {
    case WaitUntil:
        return "waituntil " + suspended.condition;
    case StopUntil:
        return "stopuntil " + suspended.condition;
    case Seize:
        return "seize";
    case Wait:
        break;
    }
    return "wait";
}

QStringList SuspendedTable::cellsOf(const MethodView::Suspended& suspended) const {
    const auto number = [this](std::optional<double> value) {
        return value ? locale().toString(*value, 'g', 8) : QString();
    };
    QStringList values;
    for (const MethodView::Value& value : suspended.values) {
        values.append(value.name + " = " + value.text);
    }
    const MethodView::Call call = suspended.calls.empty() ? MethodView::Call() : suspended.calls.front();
    return {call.method,
            QString::number(call.at.line + 1),
            statementOf(suspended),
            values.join(", "),
            number(suspended.priority),
            number(suspended.waited),
            number(suspended.wakeTime),
            suspended.entity,
            suspended.isClaimed ? tr("Claimed") : QString()};
}

// They never shrink, which would make them jump at each step.
void SuspendedTable::widenColumns() {
    const int letter = fontMetrics().averageCharWidth();
    for (int column = Method; column < Wave; ++column) {
        const int wanted = static_cast<QAbstractItemView*>(table_)->sizeHintForColumn(column) + 2 * letter;
        table_->setColumnWidth(column, std::max(table_->columnWidth(column), std::min(wanted, 44 * letter)));
    }
}

}  // namespace sojourn
