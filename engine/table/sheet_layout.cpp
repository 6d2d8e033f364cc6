#include "engine/table/sheet_layout.h"

#include "engine/model/names.h"
#include "engine/model/problem.h"
#include "engine/table/cell_reading.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <tuple>

namespace sojourn {
namespace {

constexpr int kSampleRows = 100;

/// Text that could be a heading, unlike the usual marks of a missing value.
bool isWords(std::string_view cell) {
    static const QRegularExpression kMissing(R"(^(#\S+[!?]|#?n/?a|nan|-?inf|null|none|\?|-+|)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    return !isValue(cell) && !kMissing.match(QString::fromUtf8(cell)).hasMatch();
}

/// The later half of a sample is taken to be data, whatever stands above it.
int typicalWidth(const TextGrid& grid) {
    std::vector<int> widths;
    for (int row = grid.rowCount() / 2; row < grid.rowCount(); ++row) {
        widths.push_back(grid.width(row));
    }
    std::ranges::sort(widths);
    return widths[widths.size() / 2];
}

std::vector<int> columnsOfValues(const TextGrid& grid, int width) {
    std::vector<int> columns;
    for (int column = 0; column < width; ++column) {
        int values = 0;
        int words = 0;
        for (int row = grid.rowCount() / 2; row < grid.rowCount(); ++row) {
            values += isValue(grid.cell(row, column)) ? 1 : 0;
            words += isWords(grid.cell(row, column)) ? 1 : 0;
        }
        if (values > words || (values > 0 && isValue(grid.cell(grid.rowCount() - 1, column)))) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// The last row with words above the values; failing that, the first that is as wide as the data.
int headerByShape(const TextGrid& grid, int firstRow) {
    const int width = typicalWidth(grid);
    int firstWide = firstRow;
    while (firstWide + 1 < grid.rowCount() && grid.width(firstWide) < width) {
        ++firstWide;
    }
    const std::vector<int> columns = columnsOfValues(grid, width);
    std::optional<int> header;
    for (int row = firstRow; row < grid.rowCount(); ++row) {
        const auto count = [&](auto test) {
            return std::ranges::count_if(columns, [&](int column) { return test(grid.cell(row, column)); });
        };
        const auto words = count(isWords);
        const auto values = count(isValue);
        const bool isUnderFullHeader = header && *header >= firstWide && words < std::ssize(columns);
        if (values > 0 && row >= firstWide && (words == 0 || isUnderFullHeader)) {
            break;
        }
        if (words > 0 && (values == 0 || !header || *header < firstWide) &&
            !(isUnderFullHeader && grid.width(row) < width)) {
            header = row;
        }
    }
    return header.value_or(firstWide);
}

struct Candidate {
    SheetLayout layout;
    qsizetype namesFound = 0;
    bool isTable = false;  ///< The separator splits the header and most rows.
    int fit = 0;

    auto rank() const { return std::tuple(namesFound, isTable, fit); }
};

Candidate tryLayout(const TextGrid& grid, char separator, int firstRow, const QSet<QString>& names) {
    Candidate candidate = {{separator, firstRow}};
    if (grid.rowCount() <= firstRow) {
        return candidate;
    }
    int& header = candidate.layout.headerRow;
    header = headerByShape(grid, firstRow);
    const int byShape = header;
    for (int row = firstRow; row < grid.rowCount() && !names.isEmpty(); ++row) {
        QSet<QString> cells;
        for (int column = 0; column < grid.width(row); ++column) {
            cells.insert(foldName(QString::fromUtf8(grid.cell(row, column))));
        }
        // A title may be the name of a column too.
        const qsizetype found = cells.intersect(names).size();
        if (found > candidate.namesFound || (found == candidate.namesFound && row == byShape)) {
            header = row;
            candidate.namesFound = found;
        }
    }
    int split = 0;
    for (int row = header; row < grid.rowCount(); ++row) {
        constexpr int kMisfit = -3;
        split += grid.fieldCount(row) > 1 ? 1 : 0;
        candidate.fit += grid.fieldCount(row) > 1 && grid.width(row) <= grid.fieldCount(header) ? 1 : kMisfit;
    }
    candidate.isTable = grid.fieldCount(header) > 1 && 2 * split > grid.rowCount() - header;
    return candidate;
}

/// Excel's own way to name the separator, in the first line.
std::optional<char> declaredSeparator(std::string_view text) {
    static const QRegularExpression kLine(R"re(^"?sep=([,;\t|])"?[,;\t]*[\r\n])re",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = kLine.match(QString::fromUtf8(text.substr(0, kMaxSheetColumns)));
    return match.hasMatch() ? std::optional(match.captured(1).front().toLatin1()) : std::nullopt;
}

}  // namespace

bool isValue(std::string_view cell) {
    return !cell.empty() && readCell(cell).type != SheetCell::Type::Text;
}

SheetLayout findLayout(std::string_view text, const QStringList& expectedColumns) {
    QSet<QString> names;
    for (const QString& name : expectedColumns) {
        names.insert(foldName(name));
    }
    names.remove({});
    if (const std::optional<char> separator = declaredSeparator(text)) {
        return tryLayout(splitCsv(text, *separator, kSampleRows), *separator, 1, names).layout;
    }
    std::optional<Candidate> best;
    std::exception_ptr fault;
    for (const char separator : {'\t', ';', ',', '|', kNoSeparator}) {
        try {
            const Candidate candidate = tryLayout(splitCsv(text, separator, kSampleRows), separator, 0, names);
            const bool isPossible =
                candidate.isTable || candidate.namesFound > 1 || (separator == kNoSeparator && !fault);
            if (isPossible && (!best || candidate.rank() > best->rank())) {
                best = candidate;
            }
        } catch (const Failure&) {
            // Quotes that are sound with one separator can be faulty with another.
            fault = std::current_exception();
        }
    }
    if (!best) {
        std::rethrow_exception(fault);
    }
    return best->layout;
}

char findPastedSeparator(std::string_view text) {
    for (const char separator : {'\t', ';'}) {
        if (text.find(separator) != std::string_view::npos) {
            return separator;
        }
    }
    // One column of a spreadsheet comes with no tab, and its commas are inside its cells.
    const TextGrid grid = splitCsv(text, ',', kSampleRows);
    int wholeValues = 0;
    for (int row = 0; row < grid.rowCount(); ++row) {
        if (grid.fieldCount(row) != grid.fieldCount(0)) {
            return kNoSeparator;
        }
    }
    for (const QByteArray& line : QByteArrayView(text).toByteArray().split('\n').mid(0, kSampleRows)) {
        wholeValues += isValue(line.trimmed().toStdString()) ? 1 : 0;
    }
    return wholeValues >= grid.rowCount() ? kNoSeparator : ',';
}

}  // namespace sojourn
