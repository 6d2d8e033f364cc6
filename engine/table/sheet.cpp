#include "engine/table/sheet.h"

#include "engine/model/names.h"
#include "engine/model/problem.h"
#include "engine/table/cell_reading.h"
#include "engine/table/cell_typing.h"
#include "engine/table/sheet_layout.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sojourn {
namespace {

void requireSize(qsizetype bytes) {
    if (bytes > kMaxSheetBytes) {
        throw Failure("too_large",
                      {QT_TRANSLATE_NOOP("Engine", "A table can have at most %1 MB."), {kMaxSheetBytes >> 20}});
    }
}

std::string decoded(const QByteArray& bytes) {
    requireSize(bytes.size());
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        throw Failure("bad_encoding",
                      QT_TRANSLATE_NOOP("Engine", "The file is not Unicode text. Save it as \"CSV UTF-8\"."));
    }
    return text.toStdString();
}

CellOrigin originOf(char separator) {
    return separator == ';' ? CellOrigin::SemicolonFile : CellOrigin::OtherFile;
}

/// A cell past the last heading is most often half of a number whose comma was not quoted.
int checkedWidth(const TextGrid& grid, int header) {
    int width = grid.width(header);
    for (int row = header + 1; row < grid.rowCount(); ++row) {
        if (grid.width(row) > grid.width(header) && grid.fieldCount(row) > grid.fieldCount(header)) {
            throw Failure("bad_table", {QT_TRANSLATE_NOOP("Engine",
                                                          "Line %1 has %2 cells, but the header on line %3 has %4. A "
                                                          "cell that holds the separator needs quotation marks."),
                                        {grid.line(row), grid.width(row), grid.line(header), grid.width(header)}});
        }
        width = std::max(width, grid.width(row));
    }
    requireSheetSize(std::int64_t{width} * (grid.rowCount() - header - 1), width);
    return width;
}

bool isUnused(const TextGrid& grid, int header, int column) {
    for (int row = header; row < grid.rowCount(); ++row) {
        if (!grid.cell(row, column).empty()) {
            return false;
        }
    }
    return true;
}

std::vector<GridColumn> columnsOf(const TextGrid& grid, int header, const QStringList& expected,
                                  const QStringList& textColumns) {
    std::vector<GridColumn> columns;
    QSet<QString> seen;
    bool hasNames = false;
    for (int index = 0, width = checkedWidth(grid, header); index < width; ++index) {
        if (isUnused(grid, header, index)) {
            continue;
        }
        const QString name = QString::fromUtf8(grid.cell(header, index)).simplified();
        const QString folded = foldName(name);
        if (!name.isEmpty() && seen.contains(folded)) {
            throw Failure("bad_table", {QT_TRANSLATE_NOOP("Engine", "The header on line %1 has \"%2\" twice."),
                                        {grid.line(header), name}});
        }
        seen.insert(folded);
        const auto isThis = [&](const QString& other) { return foldName(other) == folded; };
        const auto known = std::ranges::find_if(expected, isThis);
        hasNames = hasNames || known != expected.end() || !isValue(grid.cell(header, index));
        columns.push_back({index, known != expected.end() ? *known : name, std::ranges::any_of(textColumns, isThis)});
    }
    if (!hasNames) {
        throw Failure("bad_table", {QT_TRANSLATE_NOOP(
                                        "Engine", "Line %1 holds values. Put a line with the columns' names above it."),
                                    {grid.line(header)}});
    }
    return columns;
}

/// A last row that is labelled as a total, and that adds up, is not data.
void dropTotalRow(Sheet& sheet) {
    static const QRegularExpression kLabel("^((grand )?totals?|sum):?$", QRegularExpression::CaseInsensitiveOption);
    const auto isLabelled = [](const std::vector<SheetCell>& cells) {
        return kLabel.match(cells.back().text).hasMatch();
    };
    const auto addsUp = [](const std::vector<SheetCell>& cells) {
        const double sum = std::accumulate(cells.begin(), cells.end() - 1, 0.0,
                                           [](double total, const SheetCell& cell) { return total + cell.number; });
        // The cells may have been rounded for display after they were added.
        return sum != 0 && std::abs(cells.back().number - sum) <= 1e-3 * std::abs(sum);
    };
    if (sheet.lines.size() > 2 && std::ranges::any_of(sheet.columns, isLabelled) &&
        std::ranges::any_of(sheet.columns, addsUp)) {
        sheet.lines.pop_back();
        for (std::vector<SheetCell>& cells : sheet.columns) {
            cells.pop_back();
        }
    }
}

}  // namespace

Sheet readSheet(const QByteArray& bytes, const QStringList& expectedColumns, const QStringList& textColumns) {
    const std::string text = decoded(bytes);
    const auto [separator, header] = findLayout(text, expectedColumns);
    const TextGrid grid = splitCsv(text, separator);
    if (header >= grid.rowCount()) {
        throw Failure("bad_table", QT_TRANSLATE_NOOP("Engine", "The file is empty."));
    }
    Sheet sheet =
        typedSheet(grid, header + 1, columnsOf(grid, header, expectedColumns, textColumns), originOf(separator));
    dropTotalRow(sheet);
    return sheet;
}

Sheet readPastedSheet(const QString& text) {
    requireSize(text.size());
    const std::string bytes = text.toStdString();
    const char separator = findPastedSeparator(bytes);
    const TextGrid grid = splitCsv(bytes, separator);
    std::vector<GridColumn> columns;
    for (int row = 0; row < grid.rowCount(); ++row) {
        while (std::ssize(columns) < grid.width(row)) {
            columns.push_back({.index = static_cast<int>(columns.size())});
        }
    }
    return typedSheet(grid, 0, columns, originOf(separator));
}

std::optional<double> readMoment(const QString& text) {
    const CellReading reading = readTimeCell(text.trimmed().toStdString());
    const auto [dayFirst, monthFirst] = reading.values;
    if (reading.type != SheetCell::Type::Moment || std::islessgreater(dayFirst, monthFirst)) {
        return std::nullopt;
    }
    return std::isnan(dayFirst) ? monthFirst : dayFirst;
}

}  // namespace sojourn
