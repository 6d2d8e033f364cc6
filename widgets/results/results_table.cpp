#include "widgets/results/results_table.h"

#include "widgets/results/highlights.h"

#include <QFont>
#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace sojourn {
namespace {

QVariant alignmentOf(ResultColumn column) {
    const Qt::Alignment words = column == ResultColumn::Unit ? Qt::AlignHCenter : Qt::AlignLeft;
    return ((holdsNumbers(column) ? Qt::AlignRight : words) | Qt::AlignVCenter).toInt();
}

}  // namespace

void ResultsTable::setResults(std::shared_ptr<const Results> results) {
    beginResetModel();
    results_ = std::move(results);
    text_ = results_ ? std::make_unique<FigureText>(*results_) : nullptr;
    selectRows();
    endResetModel();
}

void ResultsTable::setFilter(const QString& words) {
    words_ = words.normalized(QString::NormalizationForm_C).split(' ', Qt::SkipEmptyParts);
    setResults(results_);
}

void ResultsTable::setUnusedShown(bool shown) {
    unusedShown_ = shown;
    setResults(results_);
}

void ResultsTable::selectRows() {
    rows_.clear();
    if (!results_) {
        return;
    }
    const Statistic* previous = nullptr;
    for (const Statistic& statistic : results_->statistics) {
        if (!passes(statistic)) {
            continue;
        }
        const bool beginsKind = previous == nullptr || previous->kind != statistic.kind;
        if (beginsKind) {
            rows_.push_back({.statistic = &statistic, .isHeading = true});
        }
        rows_.push_back({.statistic = &statistic, .beginsObject = beginsKind || previous->name != statistic.name});
        previous = &statistic;
    }
}

bool ResultsTable::passes(const Statistic& statistic) const {
    if (statistic.axis != Axis::None || (!unusedShown_ && isUnused(statistic))) {
        return false;
    }
    if (words_.isEmpty()) {
        return true;
    }
    const QString text =
        (statistic.name + ' ' + statistic.label.translated() + ' ' + rowKindLabel(statistic.kind).translated())
            .normalized(QString::NormalizationForm_C);
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString ResultsTable::tabSeparated(const std::vector<int>& rows) const {
    QStringList cells = {tr("Kind")};
    for (int column = 0; column < kResultColumnCount; ++column) {
        cells << FigureText::heading(static_cast<ResultColumn>(column));
    }
    QString text = cells.join('\t') + '\n';
    for (const int row : rows) {
        if (isHeading(row)) {
            continue;
        }
        const Statistic& statistic = *rows_[row].statistic;
        cells = {rowKindLabel(statistic.kind).translated()};
        for (int index = 0; index < kResultColumnCount; ++index) {
            const auto column = static_cast<ResultColumn>(index);
            cells << (holdsNumbers(column) ? spreadsheetNumber(FigureText::value(statistic, column))
                                           : spreadsheetText(text_->cell(statistic, column)));
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

int ResultsTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ResultsTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : kResultColumnCount;
}

QVariant ResultsTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    const auto column = static_cast<ResultColumn>(index.column());
    if (row.isHeading) {
        return headingData(row, column, role);
    }
    const bool repeatsName = column == ResultColumn::Name && !row.beginsObject;
    switch (role) {
    case Qt::DisplayRole:
        return text_->cell(*row.statistic, column);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ToolTipRole:
        return toolTip(*row.statistic, column);
    case Qt::ForegroundRole:
        return repeatsName ? QVariant(QGuiApplication::palette().placeholderText()) : QVariant();
    default:
        return {};
    }
}

QVariant ResultsTable::headingData(const Row& row, ResultColumn column, int role) const {
    QFont bold;
    bold.setBold(true);
    switch (role) {
    case Qt::DisplayRole:
        return column == ResultColumn::Name ? rowKindLabel(row.statistic->kind).translated() : QString();
    case Qt::FontRole:
        return bold;
    case Qt::BackgroundRole:
        return QGuiApplication::palette().window();
    default:
        return {};
    }
}

QString ResultsTable::toolTip(const Statistic& statistic, ResultColumn column) const {
    // A name or a label may be elided in its cell.
    const QString text = holdsNumbers(column) ? text_->whyMissing(statistic, column) : text_->cell(statistic, column);
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QVariant ResultsTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    const auto column = static_cast<ResultColumn>(section);
    if (role == Qt::ToolTipRole && column == ResultColumn::HalfWidth) {
        return tr("The 95% confidence interval is the mean plus or minus this.");
    }
    if (role == Qt::ToolTipRole && column == ResultColumn::Count) {
        return tr("The number of observations in all replications.");
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(column);
    }
    return role == Qt::DisplayRole ? FigureText::heading(column) : QVariant();
}

}  // namespace sojourn
