#include "widgets/tables/data_tables.h"

#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/form/labels.h"
#include "widgets/grid/table_editor.h"
#include "widgets/schedule/schedule_editor.h"
#include "widgets/tables/object_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace sojourn {

namespace {

/// What belongs together stands together. A kind that is not named here comes last.
std::vector<Kind> kindsInOrder() {
    using enum Kind;
    std::vector kinds = {Resource, Set,       Schedule, Failure,  StateSet,   Queue,
                         Entity,   Attribute, Sequence, Variable, Expression, Table};
    for (const Kind kind : kListedKinds) {
        if (kind != Module && std::ranges::find(kinds, kind) == kinds.end()) {
            kinds.push_back(kind);
        }
    }
    return kinds;
}

}  // namespace

DataTables::DataTables(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      picker_(new QListWidget(this)),
      add_(textButton("plus-lg", tr("Add"), this)),
      delete_(textButton("trash", tr("Delete"), this)),
      help_(noteLabel({}, this)),
      middle_(new QWidget(this)),
      tables_(new QStackedWidget(middle_)),
      details_{{Kind::Schedule, new ScheduleEditor(document, this)}, {Kind::Table, new TableEditor(document, this)}} {
    for (const Kind kind : kindsInOrder()) {
        addTable(kind);
    }
    picker_->setObjectName("kinds");
    picker_->setIconSize({22, 14});
    picker_->setFrameShape(QFrame::NoFrame);
    picker_->setFixedWidth(fontMetrics().averageCharWidth() * 22);
    picker_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    picker_->setCurrentRow(0);
    add_->setObjectName("addRow");
    delete_->setObjectName("deleteRows");

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 4, 4, 0);
    bar->addWidget(add_);
    bar->addWidget(delete_);
    bar->addWidget(help_, 1);
    bar->addStretch();
    auto* column = new QVBoxLayout(middle_);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(bar);
    column->addWidget(tables_);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(picker_);
    line->addWidget(middle_, 1);
    for (const auto& [kind, detail] : details_) {
        line->addWidget(detail, 1);
    }

    connect(picker_, &QListWidget::currentRowChanged, tables_, &QStackedWidget::setCurrentIndex);
    connect(tables_, &QStackedWidget::currentChanged, this, &DataTables::refresh);
    connect(add_, &QToolButton::clicked, this, [this] { currentTable().addRow(); });
    connect(delete_, &QToolButton::clicked, this, [this] { currentTable().deleteSelectedRows(); });
    connect(&document, &Document::modelChanged, this, &DataTables::refresh);
    // A check follows whatever may make a file readable, such as saving the model.
    connect(&document, &Document::problemsChanged, this, &DataTables::refreshDetail);
    connect(&document, &Document::selectionChanged, this, &DataTables::followSelection);
    refresh();
}

void DataTables::addTable(Kind kind) {
    auto* table = new ObjectTable(document_, kind, tables_);
    connect(table, &ObjectTable::formRequested, this, &DataTables::formRequested);
    connect(table, &ObjectTable::editRefused, this, &DataTables::editRefused);
    tables_->addWidget(table);
    auto* item = new QListWidgetItem(iconFor(specOf(kind)), {}, picker_);
    item->setSizeHint({0, fontMetrics().height() + 4});
    kinds_.push_back(kind);
}

ObjectTable& DataTables::currentTable() const {
    return *static_cast<ObjectTable*>(tables_->currentWidget());
}

void DataTables::commitTyping() const {
    currentTable().commitTyping();
    for (const auto& [kind, detail] : details_) {
        detail->commitTyping();
    }
}

void DataTables::followSelection() {
    if (document_.selection().size() == 1) {
        const auto found = std::ranges::find(kinds_, document_.model().find(document_.selection().front())->kind);
        if (found != kinds_.end()) {
            picker_->setCurrentRow(static_cast<int>(found - kinds_.begin()));
        }
    }
    refresh();
}

void DataTables::refresh() {
    for (int row = 0; row < std::ssize(kinds_); ++row) {
        const QString plural = specOf(kinds_[row]).plural.translated();
        const int count = static_cast<ObjectTable*>(tables_->widget(row))->model()->rowCount();
        picker_->item(row)->setText(count == 0 ? plural : tr("%1 (%2)").arg(plural, QString::number(count)));
        picker_->item(row)->setForeground(palette().brush(count == 0 ? QPalette::PlaceholderText : QPalette::Text));
    }
    help_->setText(specOf(currentTable().kind()).help.translated());
    delete_->setEnabled(!currentTable().selectedEntries().empty());
    refreshDetail();
}

void DataTables::refreshDetail() {
    const ObjectId id = currentTable().currentId();
    const bool hasDetail = id != ObjectId::None && details_.contains(currentTable().kind());
    help_->setVisible(!hasDetail);
    middle_->setMaximumWidth(hasDetail ? add_->sizeHint().width() + delete_->sizeHint().width() + 10 : QWIDGETSIZE_MAX);
    for (const auto& [kind, detail] : details_) {
        if (hasDetail && kind == currentTable().kind()) {
            detail->showObject(id);
            detail->show();
        } else {
            detail->hide();
        }
    }
}

}  // namespace sojourn
