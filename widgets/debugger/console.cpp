#include "widgets/debugger/console.h"

#include "widgets/form/labels.h"
#include "widgets/script/code_view.h"

#include <QHeaderView>
#include <QScrollBar>

#include <deque>

namespace sojourn {

class Console::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const OutputLine& at(std::size_t row) const {
        return row < whole_->size() ? (*whole_)[row] : appended_[row - whole_->size()];
    }

    void append(const Lines& lines) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(lines.size()) - 1);
        appended_.insert(appended_.end(), lines.begin(), lines.end());
        endInsertRows();
    }

    void replace(std::shared_ptr<const Lines> lines) {
        beginResetModel();
        whole_ = lines ? std::move(lines) : std::make_shared<const Lines>();
        appended_.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(whole_->size() + appended_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const OutputLine& line = at(index.row());
        const bool isText = index.column() == Text;
        switch (role) {
        case Qt::DisplayRole:
            return isText                   ? line.text
                   : index.column() == Time ? QLocale().toString(line.time, 'f', 3)
                                            : Console::tr("Replication %1").arg(line.replication);
        case Qt::ToolTipRole:
            return isText ? plainToolTip(line.text) : QVariant();
        case Qt::ForegroundRole:
            return isText ? QVariant() : QPalette().placeholderText();
        case Qt::TextAlignmentRole:
            return (Qt::AlignVCenter | (index.column() == Time ? Qt::AlignRight : Qt::AlignLeft)).toInt();
        default:
            return {};
        }
    }

private:
    std::shared_ptr<const Lines> whole_ = std::make_shared<const Lines>();
    std::deque<OutputLine> appended_;
};

Console::Console(QWidget* parent) : RowView(parent), rows_(new Rows(this)) {
    setObjectName("console");
    setAccessibleName(tr("Console"));
    setFont(codeFont());
    setModel(rows_);
    setPlaceholder(tr("What methods print appears here."));
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { followsEnd_ = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (followsEnd_) {
            bar->setValue(bar->maximum());
        }
    });
}

void Console::append(const Lines& lines) {
    if (!lines.empty()) {
        rows_->append(lines);
        followLines();
    }
}

void Console::setLines(std::shared_ptr<const Lines> lines) {
    followsEnd_ |= lines == nullptr;
    rows_->replace(std::move(lines));
    setColumnWidth(Time, 0);
    followLines();
}

void Console::followLines() {
    const int count = model()->rowCount();
    if (count > 0) {
        const auto widthOf = [&](Column column) {
            return fontMetrics().horizontalAdvance(rows_->index(count - 1, column).data().toString() + "000");
        };
        setColumnHidden(Replication, rows_->at(count - 1).replication <= 1);
        setColumnWidth(Replication, widthOf(Replication));
        setColumnWidth(Time, std::max(columnWidth(Time), widthOf(Time)));
    }
    Q_EMIT countChanged(count);
}

}  // namespace sojourn
