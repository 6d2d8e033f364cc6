#include "widgets/debugger/text_table.h"

#include "editor/style/colors.h"
#include "widgets/form/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace sojourn {

RowView::RowView(QWidget* parent) : QTableView(parent) {
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void RowView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void RowView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RowView::copy() const {
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    QString text;
    int row = 0;
    for (const QItemSelectionRange& range : ranges) {
        for (row = std::max(row, range.top()); row <= range.bottom(); ++row) {
            for (int column = 0; column < model()->columnCount(); ++column) {
                if (!isColumnHidden(column)) {
                    text += model()->index(row, column).data().toString() + '\t';
                }
            }
            text.back() = '\n';
        }
    }
    if (!text.isEmpty()) {
        QGuiApplication::clipboard()->setText(text);
    }
}

void RowView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setFont(QFont());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
}

class TextTable::Rows : public QAbstractTableModel {
public:
    Rows(QStringList headings, QObject* parent) : QAbstractTableModel(parent), headings_(std::move(headings)) {}

    const Row& at(int row) const { return rows_[row]; }

    void replace(std::vector<Row> rows) {
        const int before = rowCount({});
        const int after = static_cast<int>(rows.size());
        if (after > before) {
            beginInsertRows({}, before, after - 1);
            rows_.resize(after);
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            rows_.resize(after);
            endRemoveRows();
        }
        rows_ = std::move(rows);
        if (after > 0) {
            Q_EMIT dataChanged(index(0, 0), index(after - 1, columnCount({}) - 1));
        }
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(rows_.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return headings_.size(); }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool isHeading = index.isValid() && at(index.row()).look == Row::Look::Heading;
        return isHeading ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = at(index.row());
        const QString text = row.cells.value(index.column());
        if (role == Qt::DisplayRole) {
            return text;
        }
        if (role == Qt::ToolTipRole && !text.isEmpty()) {
            return plainToolTip(text);
        }
        const QPalette palette;
        if (role == Qt::BackgroundRole && row.look != Row::Look::Plain) {
            const QColor base = palette.color(QPalette::Base);
            return row.look == Row::Look::Heading ? blend(base, palette.color(QPalette::Text), 0.06F)
                                                  : blend(base, QColor(0xf0, 0xc0, 0x20), 0.2F);
        }
        if (role == Qt::ForegroundRole && row.look == Row::Look::Heading) {
            return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.7F);
        }
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings_[section] : QVariant();
    }

private:
    QStringList headings_;
    std::vector<Row> rows_;
};

TextTable::TextTable(const QStringList& headings, QWidget* parent) : RowView(parent), rows_(new Rows(headings, this)) {
    setModel(rows_);
    setSelectionMode(SingleSelection);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { Q_EMIT rowChosen(index.row()); });
}

void TextTable::setRows(std::vector<Row> rows) {
    selectionModel()->clear();
    clearSpans();
    rows_->replace(std::move(rows));
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (rows_->at(row).look == Row::Look::Heading) {
            setSpan(row, 0, 1, model()->columnCount());
        }
    }
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    RowView::keyPressEvent(event);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (currentIndex().isValid() && (isEnter || currentIndex().row() != before)) {
        Q_EMIT rowChosen(currentIndex().row());
    }
}

}  // namespace sojourn
