#include "widgets/tables/data_tables.h"

#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/form/labels.h"
#include "widgets/tables/object_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace sojourn {

DataTables::DataTables(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      picker_(new QListWidget(this)),
      add_(textButton("plus-lg", tr("Add"), this)),
      delete_(textButton("trash", tr("Delete"), this)),
      help_(noteLabel({}, this)),
      tables_(new QStackedWidget(this)) {
    addTable(Kind::Resource);
    for (const Kind kind : kListedKinds) {
        if (kind != Kind::Resource && kind != Kind::Module) {
            addTable(kind);
        }
    }
    picker_->setObjectName("kinds");
    picker_->setIconSize({22, 16});
    picker_->setFrameShape(QFrame::NoFrame);
    picker_->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    picker_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    picker_->setCurrentRow(0);
    add_->setObjectName("addRow");
    delete_->setObjectName("deleteRows");

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(0, 4, 4, 0);
    bar->addWidget(add_);
    bar->addWidget(delete_);
    bar->addWidget(help_, 1);
    auto* column = new QVBoxLayout;
    column->addLayout(bar);
    column->addWidget(tables_);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(picker_);
    line->addLayout(column);

    connect(picker_, &QListWidget::currentRowChanged, tables_, &QStackedWidget::setCurrentIndex);
    connect(tables_, &QStackedWidget::currentChanged, this, &DataTables::refresh);
    connect(add_, &QToolButton::clicked, this, [this] { currentTable().addRow(); });
    connect(delete_, &QToolButton::clicked, this, [this] { currentTable().deleteSelectedRows(); });
    connect(&document, &Document::modelChanged, this, &DataTables::refresh);
    connect(&document, &Document::selectionChanged, this, &DataTables::followSelection);
    refresh();
}

void DataTables::addTable(Kind kind) {
    auto* table = new ObjectTable(document_, kind, tables_);
    connect(table, &ObjectTable::formRequested, this, &DataTables::formRequested);
    connect(table, &ObjectTable::editRefused, this, &DataTables::editRefused);
    tables_->addWidget(table);
    auto* item = new QListWidgetItem(iconFor(specOf(kind)), {}, picker_);
    item->setSizeHint({0, fontMetrics().height() + 8});
    kinds_.push_back(kind);
}

ObjectTable& DataTables::currentTable() const {
    return *static_cast<ObjectTable*>(tables_->currentWidget());
}

void DataTables::commitTyping() const {
    currentTable().commitTyping();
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
        const std::size_t count = document_.model().objects(kinds_[row]).size();
        picker_->item(row)->setText(count == 0 ? plural : tr("%1 (%2)").arg(plural, QString::number(count)));
    }
    help_->setText(specOf(currentTable().kind()).help.translated());
    delete_->setEnabled(currentTable().selectionModel()->hasSelection());
}

}  // namespace sojourn
