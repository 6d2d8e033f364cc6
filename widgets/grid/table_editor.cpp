#include "widgets/grid/table_editor.h"

#include "editor/document/document.h"
#include "widgets/form/field_text.h"
#include "widgets/form/record_edits.h"
#include "widgets/form/subject.h"
#include "widgets/grid/cell_model.h"
#include "widgets/grid/cell_text.h"
#include "widgets/grid/table_edits.h"
#include "widgets/tables/cell_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace sojourn {

TableEditor::TableEditor(Document& document, QWidget* parent)
    : DetailEditor(document, parent),
      cells_(new CellModel(this)),
      view_(new CellView(this)),
      heading_(new QLineEdit(view_->horizontalHeader())),
      loader_(document) {
    constexpr int kRowsMeasured = 30;
    view_->setObjectName("cells");
    view_->setModel(cells_);
    view_->setSelectionMode(QAbstractItemView::ContiguousSelection);
    view_->horizontalHeader()->setResizeContentsPrecision(kRowsMeasured);
    heading_->setObjectName("heading");
    heading_->installEventFilter(this);
    heading_->hide();
    body().addWidget(view_);
    addTools();
    connectGrid();
}

void TableEditor::addTools() {
    editingTools_ = {
        addTool("addCells", "plus-lg", tr("Row"), tr("Add a row below this one"), [this] { addRow(); }),
        addTool("removeCells", "dash-lg", tr("Row"), tr("Remove the selected rows"), [this] { removeRows(); }),
        addTool("addColumn", "plus-lg", tr("Column"), tr("Add a column after this one"), [this] { addColumn(); }),
        addTool("removeColumns", "dash-lg", tr("Column"), tr("Remove the selected columns"),
                [this] { removeColumns(); }),
        addTool("headings", "layout-three-columns", tr("Headings"), {}, [] {}),
    };
    auto* menu = new QMenu(this);
    menu->addAction(tr("Rename this column"), this, [this] { startRenaming(selectedBlock().left()); });
    menu->addAction(tr("Use the first row as headings"), this, &TableEditor::liftFirstRow);
    editingTools_.back()->setMenu(menu);
    editingTools_.back()->setPopupMode(QToolButton::InstantPopup);
    reload_ = addTool("reload", "arrow-clockwise", tr("Read again"), {}, [this] {
        loader_.cancel();
        refresh(object());
    });
    tools().addStretch();
    editingTools_.append(addTool("pasteCells", "clipboard", tr("Paste"),
                                 tr("At the first cell, cells with headings replace the table."), [this] { paste(); }));
}

void TableEditor::connectGrid() {
    connect(cells_, &CellModel::typed, this, &TableEditor::storeCell);
    connect(cells_, &CellModel::headingsChanged, this, &TableEditor::fitColumns);
    connect(view_, &CellView::copyRequested, this, &TableEditor::copy);
    connect(view_, &CellView::pasteRequested, this, &TableEditor::paste);
    connect(view_, &CellView::deleteRequested, this, &TableEditor::clearCells);
    connect(view_->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &TableEditor::startRenaming);
    connect(&loader_, &TableLoader::started, this, [this] {
        cells_->showSheet(nullptr);
        clearMessage();
        setHint(tr("Reading the file…"));
    });
    connect(&loader_, &TableLoader::loaded, this, [this](const std::shared_ptr<const Sheet>& sheet) {
        cells_->showSheet(sheet);
        setHint(tr("Rows: %L1. This is how a run reads the file, which is not changed here.").arg(cells_->rowCount()));
    });
    connect(&loader_, &TableLoader::failed, this, &TableEditor::setHint);
    connect(&loader_, &TableLoader::failed, this, &TableEditor::refuse);
}

void TableEditor::refresh(const Object& table) {
    isFile_ = table.fields.contains(u"file");
    for (QToolButton* tool : std::as_const(editingTools_)) {
        tool->setVisible(!isFile_);
    }
    reload_->setVisible(isFile_);
    if (!table.fields["file"].toString().isEmpty()) {
        loader_.load(table);
        return;
    }
    loader_.cancel();
    if (isFile_) {
        cells_->showSheet(nullptr);
        setHint(tr("Choose the file in the table's properties."));
    } else {
        cells_->showRows(table);
        setHint(tr("Type in a cell, or paste from a spreadsheet. A double click on a heading renames it."));
    }
}

void TableEditor::fitColumns() {
    constexpr int kColumnsMeasured = 50;
    const int character = fontMetrics().averageCharWidth();
    for (int column = 0; column < std::min(cells_->columnCount(), kColumnsMeasured); ++column) {
        view_->resizeColumnToContents(column);
        view_->setColumnWidth(column, std::clamp(view_->columnWidth(column) + 12, 14 * character, 40 * character));
    }
}

void TableEditor::commitTyping() {
    view_->commitTyping();
    finishRenaming();
}

QRect TableEditor::selectedBlock() const {
    QRect block;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    }
    const QModelIndex current = view_->currentIndex();
    return block.isEmpty() ? QRect(std::max(current.column(), 0), std::max(current.row(), 0), 1, 1) : block;
}

void TableEditor::moveTo(int row, int column) {
    view_->setFocus();
    view_->setCurrentIndex(
        cells_->index(std::min(row, cells_->rowCount() - 1), std::min(column, cells_->columnCount() - 1)));
}

void TableEditor::store(const QJsonObject& fields) {
    if (!isFile_) {
        document().setFields(objectId(), fields);
    }
}

void TableEditor::storeCell(QPoint cell, const QString& text) {
    const Object table = object();
    if (table.id == ObjectId::None) {
        return;
    }
    const bool staysText = text.trimmed().isEmpty() || holdsText(table, cell.x());
    const QJsonArray row = {staysText ? text.trimmed() : fieldValue({}, text)};
    store(withCells(table, cell, {QJsonValue(row)}));
}

void TableEditor::addRow() {
    Object table = object();
    QJsonArray rows = table.fields["rows"].toArray();
    const int row = view_->currentIndex().isValid() ? selectedBlock().bottom() + 1 : cells_->rowCount();
    rows.insert(row, QJsonArray());
    table.fields.insert("rows", rows);
    store(withCells(table, {0, row}, {QJsonValue(QJsonArray{""})}));
    moveTo(row, 0);
}

void TableEditor::removeRows() {
    if (!view_->selectionModel()->hasSelection()) {
        refuse(tr("Select the rows first."));
        return;
    }
    const QRect block = selectedBlock();
    const QJsonArray rows = object().fields["rows"].toArray();
    QJsonArray kept;
    for (int row = 0; row < rows.size(); ++row) {
        if (row < block.top() || row > block.bottom()) {
            kept.append(rows[row]);
        }
    }
    store(withValueAt(object().fields, {"rows"}, kept));
    moveTo(block.top(), block.left());
}

void TableEditor::addColumn() {
    const int column = view_->currentIndex().isValid() ? selectedBlock().right() + 1 : cells_->columnCount();
    std::vector<int> order = presentOrder(cells_->columnCount());
    order.insert(order.begin() + column, -1);
    store(withColumns(object(), order));
    moveTo(selectedBlock().top(), column);
    startRenaming(column);
}

void TableEditor::removeColumns() {
    const QRect block = selectedBlock();
    if (!view_->selectionModel()->hasSelection() || block.width() == cells_->columnCount()) {
        refuse(tr("Select the columns first. At least one must stay."));
        return;
    }
    std::vector<int> order = presentOrder(cells_->columnCount());
    order.erase(order.begin() + block.left(), order.begin() + block.right() + 1);
    store(withColumns(object(), order));
    moveTo(block.top(), block.left());
}

void TableEditor::liftFirstRow() {
    QJsonArray rows = object().fields["rows"].toArray();
    if (rows.isEmpty()) {
        return;
    }
    QStringList headings;
    for (int column = 0; column < cells_->columnCount(); ++column) {
        headings.append(expressionText(cells_->valueAt(0, column)));
    }
    rows.removeFirst();
    try {
        store(withContents(object(), headings, rows));
    } catch (const Failure& failure) {
        refuse(failure.problem().message.translated());
    }
}

void TableEditor::startRenaming(int column) {
    if (isFile_ || column < 0 || column >= cells_->columnCount()) {
        return;
    }
    const QHeaderView& header = *view_->horizontalHeader();
    renamedColumn_ = column;
    heading_->setGeometry(header.sectionViewportPosition(column), 0, header.sectionSize(column), header.height());
    heading_->setText(cells_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    heading_->selectAll();
    heading_->show();
    heading_->setFocus();
}

void TableEditor::finishRenaming() {
    const int column = std::exchange(renamedColumn_, -1);
    if (heading_->hasFocus()) {
        view_->setFocus();
    }
    heading_->hide();
    try {
        if (column >= 0 && column < columnNamesOf(object()).size()) {
            Subject(document(), objectId()).set({"columns", column, "name"}, heading_->text());
        }
    } catch (const Failure& failure) {
        refuse(failure.problem().message.translated());
    }
}

bool TableEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool leaves =
        event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    if (renamedColumn_ >= 0 && (ends || leaves)) {
        renamedColumn_ = key == Qt::Key_Escape ? -1 : renamedColumn_;
        finishRenaming();
    }
    return ends;
}

void TableEditor::clearCells() {
    if (!isFile_ && view_->selectionModel()->hasSelection()) {
        const QRect block = selectedBlock();
        const QJsonArray blank = QJsonArray::fromStringList(QStringList(block.width()));
        QJsonArray blanks;
        while (blanks.size() < block.height()) {
            blanks.append(blank);
        }
        store(withCells(object(), block.topLeft(), blanks));
    }
}

void TableEditor::copy() const {
    const QRect block = selectedBlock() & QRect(0, 0, cells_->columnCount(), cells_->rowCount());
    const bool isWhole = block.height() == cells_->rowCount() && block.width() == cells_->columnCount();
    QJsonArray rows;
    for (int row = isWhole ? -1 : block.top(); row <= block.bottom(); ++row) {
        QJsonArray line;
        for (int column = block.left(); column <= block.right(); ++column) {
            line.append(row < 0 ? cells_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()
                                : cells_->valueAt(row, column));
        }
        rows.append(line);
    }
    QGuiApplication::clipboard()->setText(copiedText(rows));
}

void TableEditor::paste() {
    if (isFile_) {
        return;
    }
    try {
        const TablePaste pasted = pasteInto(object(), selectedBlock().topLeft(), QGuiApplication::clipboard()->text());
        store(pasted.fields);
        fitColumns();
        inform(pasted.reading);
    } catch (const Failure& failure) {
        refusePaste(failure);
    }
}

}  // namespace sojourn
