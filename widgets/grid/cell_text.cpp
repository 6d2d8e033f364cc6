#include "widgets/grid/cell_text.h"

#include "engine/model/names.h"
#include "engine/model/problem.h"
#include "engine/table/sheet_layout.h"
#include "widgets/grid/table_edits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

using Type = SheetCell::Type;

struct Cells {
    Q_DECLARE_TR_FUNCTIONS(sojourn::TableEditor)
};

/// The minutes, and the seconds if there are any.
QString endOfClock(qint64 milliseconds) {
    const char* format = milliseconds % 1000 != 0 ? ":mm:ss.zzz" : milliseconds % 60'000 != 0 ? ":mm:ss" : ":mm";
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString(format);
}

class PastedCells {
public:
    explicit PastedCells(const QString& text) : sheet_(readPastedSheet(text)) {
        const std::string bytes = text.toStdString();
        written_ = splitCsv(bytes, findPastedSeparator(bytes));
    }

    int width() const { return static_cast<int>(sheet_.columns.size()); }
    int height() const { return written_.rowCount(); }

    QStringList firstRow() const {
        QStringList texts;
        for (int column = 0; column < width(); ++column) {
            texts.append(QString::fromUtf8(written_.cell(0, column)).simplified());
        }
        return texts;
    }

    /// Whether the first row is all text, above values in some column.
    bool startsLikeHeadings() const {
        const auto isValue = [](const SheetCell& cell) { return cell.type != Type::Text && cell.type != Type::Empty; };
        return height() > 1 &&
               std::ranges::none_of(sheet_.columns, [&](const auto& cells) { return isValue(cells[0]); }) &&
               std::ranges::any_of(sheet_.columns,
                                   [&](const auto& cells) { return cells[0].type == Type::Text && isValue(cells[1]); });
    }

    /// They go into the table's columns from `firstColumn` on. With `keepsGaps`, a blank line gives a blank row.
    QJsonArray rows(int firstRow, const Object& table, int firstColumn, bool keepsGaps) const {
        std::vector<bool> staysText(width());
        for (int column = 0; column < width(); ++column) {
            staysText[column] = holdsText(table, firstColumn + column);
        }
        QJsonArray rows;
        int nextLine = firstRow == 0 ? 1 : written_.line(0) + 1;
        for (int row = firstRow; row < height(); ++row) {
            for (; keepsGaps && nextLine < written_.line(row); ++nextLine) {
                rows.append(QJsonArray::fromStringList(QStringList(width())));
            }
            QJsonArray cells;
            for (int column = 0; column < width(); ++column) {
                const std::string_view text = written_.cell(row, column);
                cells.append(staysText[column] ? QString::fromUtf8(text) : cellValue(sheet_.columns[column][row]));
                nextLine += static_cast<int>(std::ranges::count(text, '\n'));
            }
            rows.append(cells);
            ++nextLine;
        }
        return rows;
    }

private:
    Sheet sheet_;
    TextGrid written_;  ///< The same cells before they got their types, in which 007 is not yet 7.
};

bool areAlike(const QStringList& names, const QStringList& others) {
    return std::ranges::equal(names, others, {}, foldName, foldName);
}

}  // namespace

QJsonValue cellValue(const SheetCell& cell) {
    if (cell.type == Type::Number) {
        return cell.number;
    }
    const qint64 milliseconds = std::llround(cell.number * 1000);
    if (cell.type == Type::Moment) {
        return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString("yyyy-MM-dd HH") +
               endOfClock(milliseconds);
    }
    if (cell.type == Type::Duration) {
        return QString::asprintf("%02lld", milliseconds / 3'600'000) + endOfClock(milliseconds);
    }
    return cell.text;
}

QString copiedText(const QJsonArray& rows) {
    static const QRegularExpression kNeedsQuotes(R"([\t\n";,])");
    QString text;
    for (const auto& row : rows) {
        QStringList cells;
        for (const auto& value : row.toArray()) {
            QString cell = expressionText(value);
            cells.append(cell.contains(kNeedsQuotes) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

TablePaste pasteInto(const Object& table, QPoint corner, const QString& text) {
    const PastedCells cells(text);
    if (cells.width() == 0) {
        throw Failure("bad_paste", Cells::tr("The clipboard holds no cells."));
    }
    const QStringList names = columnNamesOf(table);
    const QStringList top = cells.firstRow();
    const bool hasOwnHeadings = areAlike(top, names.mid(corner.x(), top.size())) && cells.height() > 1;
    const bool isWhole = hasOwnHeadings && top.size() == names.size() && corner.y() == 0;
    if (isWhole || (!hasOwnHeadings && cells.startsLikeHeadings() && corner.isNull())) {
        Object named = {table.id, table.kind, withContents(table, top, {})};
        named.fields.insert("rows", cells.rows(1, named, 0, false));
        return {named.fields,
                Cells::tr("Replaced the table, with the first row as its headings. Rows: %L1").arg(cells.height() - 1)};
    }
    const bool isNewColumns = !hasOwnHeadings && cells.startsLikeHeadings() && corner.y() == 0;
    // Beside other columns, a blank line must keep its place, or the rows below would get the wrong cells.
    const QJsonArray block =
        cells.rows(hasOwnHeadings || isNewColumns ? 1 : 0, table, corner.x(), cells.width() < names.size());
    Object changed = {table.id, table.kind, withCells(table, corner, block)};
    if (isNewColumns) {
        const QStringList all = columnNamesOf(changed);
        changed.fields = withContents(changed, all.first(corner.x()) + top + all.mid(corner.x() + top.size()),
                                      changed.fields["rows"].toArray());
    }
    return {changed.fields, Cells::tr("Pasted %L1 × %L2 cells.").arg(block.size()).arg(cells.width())};
}

}  // namespace sojourn
