#include "engine/table/cell_typing.h"

#include "engine/model/problem.h"
#include "engine/table/cell_reading.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace sojourn {
namespace {

using Type = SheetCell::Type;

/// Indices into CellReading::values.
constexpr int kPoint = 0;
constexpr int kComma = 1;

/// What the numbers, or the dates, of a column say about its convention.
struct Evidence {
    std::array<int, 2> witnesses = {-1, -1};  ///< For each convention, the first row that fits only that one.
    std::vector<int> openRows;                ///< Those that fit both, with different values.
    bool hasPlainCells = false;               ///< That mean the same in both.

    bool shows(int convention) const { return witnesses[convention] >= 0; }
    bool isMixed() const { return shows(0) && shows(1); }
    std::optional<int> verdict() const { return shows(0) == shows(1) ? std::nullopt : std::optional(shows(0) ? 0 : 1); }

    /// Gives the value, which is provisional if the row stays open.
    double note(int row, const std::array<double, 2>& values) {
        const int fitting = std::isnan(values[0]) ? 1 : 0;
        if (std::isnan(values[1 - fitting])) {
            witnesses[fitting] = shows(fitting) ? witnesses[fitting] : row;
        } else if (values[0] != values[1]) {
            openRows.push_back(row);
        } else {
            hasPlainCells = true;
        }
        return values[fitting];
    }

    void add(const Evidence& other) {
        witnesses = {std::max(witnesses[0], other.witnesses[0]), std::max(witnesses[1], other.witnesses[1])};
    }
};

class ColumnReader {
public:
    ColumnReader(const TextGrid& grid, int firstRow, const GridColumn& column, CellOrigin origin)
        : grid_(grid), firstRow_(firstRow), column_(column), origin_(origin) {
        cells_.reserve(grid.rowCount() - firstRow);
        for (int row = firstRow; row < grid.rowCount(); ++row) {
            cells_.push_back(read(row));
        }
    }

    const Evidence& numbers() const { return numbers_; }
    const Evidence& dates() const { return dates_; }

    std::vector<SheetCell> settle(const Evidence& allNumbers, const Evidence& allDates) {
        if (dates_.isMixed()) {
            const auto [dayFirst, monthFirst] = dates_.witnesses;
            refuse(dayFirst, {QT_TRANSLATE_NOOP("Engine",
                                                "has the day first, but \"%1\" has the month first. Write all dates "
                                                "with the year first, as in 2026-12-31."),
                              {textAt(monthFirst)}});
        }
        if (!dates_.openRows.empty()) {
            apply(dates_, dates_.verdict() ? dates_.verdict() : allDates.verdict(),
                  QT_TRANSLATE_NOOP("Engine",
                                    "is ambiguous: the day or the month could come first. Write the dates with the "
                                    "year first, as in 2026-12-31."));
        }
        if (!numbers_.openRows.empty()) {
            apply(numbers_, decimalMark(allNumbers),
                  QT_TRANSLATE_NOOP("Engine",
                                    "is ambiguous: its mark could separate decimals or thousands. Save the numbers "
                                    "without thousands separators, or with more or fewer than three decimals."));
        }
        return std::move(cells_);
    }

private:
    std::string_view bytesAt(int row) const { return grid_.cell(row, column_.index); }
    QString textAt(int row) const { return QString::fromUtf8(bytesAt(row)); }

    SheetCell read(int row) {
        const std::string_view bytes = bytesAt(row);
        if (const auto known = words_.find(bytes); known != words_.end()) {
            return {Type::Text, 0, known->second};
        }
        const CellReading reading = column_.staysText && !bytes.empty() ? CellReading() : readCell(bytes);
        switch (reading.type) {
        case Type::Empty:
            return {};
        case Type::Duration:
            return {Type::Duration, reading.values[0]};
        case Type::Moment:
            noteZone(row, reading.zoneMinutes);
            return {Type::Moment, dates_.note(row, reading.values)};
        case Type::Number:
            if (origin_ != CellOrigin::Model) {
                return {Type::Number, numbers_.note(row, reading.values)};
            }
            if (!std::isnan(reading.values[kPoint])) {
                return {Type::Number, reading.values[kPoint]};
            }
            break;
        case Type::Text:
            break;
        }
        return {Type::Text, 0, newWord(bytes)};
    }

    /// A log repeats a few words many times, which are then known at once and share their memory.
    QString newWord(std::string_view bytes) {
        constexpr std::size_t kMostWords = 1000;
        QString text = QString::fromUtf8(bytes);
        if (words_.size() < kMostWords) {
            words_.emplace(bytes, text);
        }
        return text;
    }

    /// Times count as the clock showed them, which is sound for one place, with or without summer time.
    void noteZone(int row, std::optional<int> minutes) {
        firstZone_ = firstZone_ ? firstZone_ : minutes;
        if (minutes && firstZone_ && std::abs(*minutes - *firstZone_) > 60) {
            refuse(row, QT_TRANSLATE_NOOP("Engine", "is in another time zone than the rows above. Use one zone."));
        }
    }

    std::optional<int> decimalMark(const Evidence& all) const {
        if (numbers_.shows(kPoint) || numbers_.shows(kComma)) {
            return numbers_.verdict();
        }
        const auto someHave = [&](char mark) {
            return std::ranges::any_of(numbers_.openRows,
                                       [&](int row) { return bytesAt(row).find(mark) != std::string_view::npos; });
        };
        const bool hasCommas = someHave(',');
        if (all.isMixed() || (hasCommas && someHave('.'))) {
            return std::nullopt;
        }
        // Spreadsheets separate by semicolons where the comma is the decimal mark.
        const int usual = origin_ == CellOrigin::SemicolonFile ? kComma : kPoint;
        const int own = hasCommas ? kComma : kPoint;
        if (const std::optional<int> others = all.verdict()) {
            return *others == own || *others == usual ? others : std::nullopt;
        }
        // 987 beside 1,234 looks like thousands whatever the separator.
        return own == usual && !(hasCommas && numbers_.hasPlainCells) ? std::optional(own) : std::nullopt;
    }

    void apply(const Evidence& evidence, std::optional<int> convention, const Message& doubt) {
        if (!convention) {
            refuse(evidence.openRows.front(), doubt);
        }
        if (*convention != 0) {
            for (const int row : evidence.openRows) {
                cells_[row - firstRow_].number = readCell(bytesAt(row)).values[*convention];
            }
        }
    }

    [[noreturn]] void refuse(int row, const Message& cause) const {
        const Message name = column_.name.isEmpty() ? Message(column_.index + 1) : Message("\"%1\"", {column_.name});
        throw Failure("ambiguous_table",
                      {origin_ == CellOrigin::Model ? QT_TRANSLATE_NOOP("Engine", "Column %1, row %2: \"%3\" %4")
                                                    : QT_TRANSLATE_NOOP("Engine", "Column %1, line %2: \"%3\" %4"),
                       {name, grid_.line(row), textAt(row), cause}});
    }

    const TextGrid& grid_;
    int firstRow_;
    const GridColumn& column_;
    CellOrigin origin_;
    std::vector<SheetCell> cells_;
    Evidence numbers_;
    Evidence dates_;
    std::optional<int> firstZone_;
    std::unordered_map<std::string_view, QString> words_;
};

}  // namespace

Sheet typedSheet(const TextGrid& grid, int firstRow, const std::vector<GridColumn>& columns, CellOrigin origin) {
    requireSheetSize((grid.rowCount() - firstRow) * std::ssize(columns), std::ssize(columns));
    std::vector<ColumnReader> readers;
    readers.reserve(columns.size());
    Evidence allNumbers;
    Evidence allDates;
    Sheet sheet;
    for (const GridColumn& column : columns) {
        const ColumnReader& reader = readers.emplace_back(grid, firstRow, column, origin);
        allNumbers.add(reader.numbers());
        allDates.add(reader.dates());
        sheet.header.append(column.name);
    }
    for (ColumnReader& reader : readers) {
        sheet.columns.push_back(reader.settle(allNumbers, allDates));
    }
    for (int row = firstRow; row < grid.rowCount(); ++row) {
        sheet.lines.push_back(grid.line(row));
    }
    return sheet;
}

}  // namespace sojourn
