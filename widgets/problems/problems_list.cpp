#include "widgets/problems/problems_list.h"

#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/form/labels.h"
#include "widgets/problems/problem_style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace sojourn {

class ProblemsModel : public QAbstractTableModel {
public:
    enum Column { PlaceColumn, MessageColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Problem>& problems() const { return problems_; }

    void setProblems(std::vector<Problem> problems) {
        beginResetModel();
        problems_ = std::move(problems);
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(problems_.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Problem& problem = problems_[index.row()];
        const bool isPlace = index.column() == PlaceColumn;
        switch (role) {
        case Qt::DisplayRole:
            return (isPlace ? problem.place.describe() : problem.message).translated();
        case Qt::DecorationRole:
            if (!isPlace) {
                return {};
            }
            return isRoutine(problem) ? icon("info-circle") : severityIcon(problem.severity);
        case Qt::ToolTipRole:
            return plainToolTip(problem.describe().translated());
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        return section == PlaceColumn ? ProblemsList::tr("Where") : ProblemsList::tr("Problem");
    }

private:
    std::vector<Problem> problems_;
};

ProblemsList::ProblemsList(Document& document, QWidget* parent)
    : QTableView(parent), document_(document), model_(new ProblemsModel(this)) {
    setModel(model_);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setColumnWidth(ProblemsModel::PlaceColumn, fontMetrics().averageCharWidth() * 42);
    connect(this, &QTableView::clicked, this, &ProblemsList::choose);
    connect(&document, &Document::problemsChanged, this, &ProblemsList::gather);
    connect(&document, &Document::modelReset, this, [this] { setRunProblems({}); });
    gather();
}

const std::vector<Problem>& ProblemsList::problems() const {
    return model_->problems();
}

void ProblemsList::setRunProblems(std::vector<Problem> problems) {
    runProblems_ = std::move(problems);
    gather();
}

void ProblemsList::gather() {
    std::vector<Problem> all = document_.problems();
    for (const Problem& problem : runProblems_) {
        // A run's warnings include those of the check.
        const QString text = problem.describe().english();
        const auto isSame = [&](const Problem& other) {
            return other.place.object == problem.place.object && other.describe().english() == text;
        };
        if (std::ranges::none_of(document_.problems(), isSame)) {
            all.push_back(problem);
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Problem::severity);
    // Wrapping long messages means measuring every row, which is slow for a long list.
    constexpr std::size_t kMostWrappedRows = 100;
    const bool wrap = all.size() <= kMostWrappedRows;
    verticalHeader()->setSectionResizeMode(wrap ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
    model_->setProblems(std::move(all));
    Q_EMIT problemsChanged();
}

void ProblemsList::choose(const QModelIndex& index) {
    const Place place = problems()[index.row()].place;
    if (document_.model().find(place.object) != nullptr) {
        document_.select({place.object});
        Q_EMIT placeChosen(place);
    }
}

void ProblemsList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        choose(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ProblemsList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (problems().empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
    }
}

}  // namespace sojourn
