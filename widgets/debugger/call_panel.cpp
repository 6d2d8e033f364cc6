#include "widgets/debugger/call_panel.h"

#include "widgets/debugger/text_table.h"

#include <QHeaderView>

namespace sojourn {

using Row = TextTable::Row;

CallPanel::CallPanel(QWidget* parent)
    : QSplitter(Qt::Vertical, parent),
      calls_(new TextTable({tr("Call stack"), tr("Line")}, this)),
      variables_(new TextTable({tr("Name"), tr("Value")}, this)) {
    calls_->setObjectName("callStack");
    calls_->setAccessibleName(tr("Call stack"));
    calls_->horizontalHeader()->setStretchLastSection(false);
    calls_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    calls_->setColumnWidth(1, fontMetrics().averageCharWidth() * 8);
    variables_->setObjectName("variables");
    variables_->setAccessibleName(tr("Variables"));
    variables_->setColumnWidth(0, fontMetrics().averageCharWidth() * 22);
    setChildrenCollapsible(false);
    setSizes({1000, 2000});
    connect(calls_, &TextTable::rowChosen, this, &CallPanel::choose);
}

void CallPanel::setView(std::shared_ptr<const MethodView> view) {
    view_ = std::move(view);
    calls_->setPlaceholder(view_ ? tr("No method is running. F11 goes to the next statement.")
                                 : tr("Pause the run to see its methods."));
    listCalls(nullptr);
}

void CallPanel::showSuspended(int index) {
    listCalls(&view_->suspended[index]);
}

void CallPanel::listCalls(const MethodView::Suspended* suspended) {
    std::vector<Row> rows;
    frames_.clear();
    const auto add = [&](const MethodView::Run& run, const QString& heading) {
        if (!heading.isEmpty()) {
            rows.push_back({{heading}, Row::Look::Heading});
            frames_.emplace_back();
        }
        for (const MethodView::Call& call : run.calls) {
            rows.push_back({{call.method, QString::number(call.at.line + 1)}});
            frames_.push_back({&run, &call});
        }
    };
    for (std::size_t i = 0; view_ && i < view_->running.size(); ++i) {
        add(view_->running[i], i == 0 ? QString() : tr("In a wave started by"));
    }
    std::size_t chosen = 0;
    if (suspended != nullptr) {
        chosen = rows.size() + 1;
        add(*suspended, tr("Suspended"));
    }
    calls_->setRows(std::move(rows));
    if (chosen < frames_.size() && frames_[chosen].call != nullptr) {
        calls_->selectRow(static_cast<int>(chosen));
        choose(static_cast<int>(chosen));
    } else {
        listVariables({});
    }
}

void CallPanel::choose(int row) {
    if (const Frame frame = frames_[row]; frame.call != nullptr) {
        listVariables(frame);
        Q_EMIT callChosen(frame.call->at, row == 0);
    }
}

void CallPanel::listVariables(const Frame& frame) {
    std::vector<Row> rows;
    const auto add = [&](const QString& heading, const std::vector<MethodView::Value>& values) {
        if (!values.empty()) {
            rows.push_back({{heading}, Row::Look::Heading});
        }
        for (const MethodView::Value& value : values) {
            rows.push_back({{value.name, value.text}});
        }
    };
    if (frame.call != nullptr) {
        add(tr("Locals of %1").arg(frame.call->method), frame.call->locals);
        add(tr("Attributes of %1").arg(frame.run->entity), frame.run->attributes);
    }
    if (view_) {
        add(tr("Variables of the model"), view_->variables);
    }
    variables_->setRows(std::move(rows));
}

}  // namespace sojourn
