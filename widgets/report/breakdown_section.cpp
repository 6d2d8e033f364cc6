#include "widgets/report/breakdown_section.h"

#include "widgets/results/breakdown_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace sojourn::report {
namespace {

/// Widths are in characters, with the space round a cell. This many fit across a page.
constexpr qsizetype kPageWidth = 100;
constexpr qsizetype kGutter = 3;
/// A day of hours.
constexpr qsizetype kMostRows = 24;
constexpr qsizetype kLeastRows = 4;

qsizetype widthOf(const BreakdownText& text, qsizetype column) {
    qsizetype width = column == 0 ? 8 : 13;
    for (const QStringList& row : text.rows) {
        width = std::max(width, row[column].size());
    }
    return width + 2;
}

/// Sets the rows in parts of `height` side by side.
Table folded(const QStringList& headings, const QList<QStringList>& rows, qsizetype height) {
    Table table = {.groups = {{.rows = std::vector<QStringList>(height)}}, .isCompact = true};
    for (qsizetype start = 0; start < rows.size(); start += height) {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            table.columns.push_back({headings[column], column > 0});
        }
        for (qsizetype row = 0; row < height; ++row) {
            table.groups.front().rows[row] += rows.value(start + row, QStringList(headings.size(), QString()));
        }
    }
    return table;
}

/// The places, with as many columns from `first` on as fit across a page. Gives the first column that is left.
qsizetype addTables(Section& section, const BreakdownText& text, qsizetype first) {
    qsizetype end = first + 1;
    qsizetype width = widthOf(text, 0) + widthOf(text, first);
    while (end < text.headings.size() && width + widthOf(text, end) <= kPageWidth) {
        width += widthOf(text, end++);
    }
    const auto pick = [&](const QStringList& row) -> QStringList { return row.first(1) + row.mid(first, end - first); };
    QList<QStringList> rows;
    std::ranges::transform(text.rows, std::back_inserter(rows), pick);
    const qsizetype parts =
        std::max<qsizetype>(1, std::min((kPageWidth + kGutter) / (width + kGutter), rows.size() / kLeastRows));
    const qsizetype height = parts == 1 ? rows.size() : std::min((rows.size() + parts - 1) / parts, kMostRows);
    for (qsizetype start = 0; start < rows.size(); start += parts * height) {
        const QList<QStringList> block = rows.mid(start, parts * height);
        section.blocks.emplace_back(folded(pick(text.headings), block, std::min(height, block.size())));
    }
    return end;
}

}  // namespace

Section breakdownSection(const Results& results, const std::vector<Figure>& charts) {
    Section section = {QCoreApplication::translate("Report", "Figures in detail")};
    const std::vector<Breakdown> breakdowns = breakdownsOf(results);
    for (std::size_t index = 0; index < breakdowns.size(); ++index) {
        section.blocks.emplace_back(charts.at(index));
        const BreakdownText text = textOf(breakdowns[index], results);
        for (qsizetype column = 1; column < text.headings.size();) {
            column = addTables(section, text, column);
        }
    }
    return section;
}

}  // namespace sojourn::report
