#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace sojourn {

/// Rows of UTF-8 cells that have no type yet, packed into one buffer.
class TextGrid {
public:
    /// Spaces round the text are dropped. Throws a Failure past the limits of a sheet.
    void addCell(std::string_view text);
    bool isRowBlank() const { return ends_.size() == rowStart_; }
    void endRow(int line);
    void dropBlankRow() { fields_ = 0; }

    int rowCount() const { return static_cast<int>(rows_.size()); }
    int line(int row) const { return rows_[row].line; }
    /// Up to the last cell that is not empty.
    int width(int row) const { return rows_[row].width; }
    /// With the empty cells at the end.
    int fieldCount(int row) const { return rows_[row].fields; }
    /// Empty past the row's end.
    std::string_view cell(int row, int column) const;

private:
    struct Row {
        std::uint32_t start;
        int width;
        int fields;
        int line;
    };

    std::string bytes_;
    std::vector<std::uint32_t> ends_;
    std::vector<Row> rows_;
    std::uint32_t rowStart_ = 0;
    int fields_ = 0;
};

/// Throws a Failure if a sheet of this size is past the limits.
void requireSheetSize(std::int64_t cells, std::int64_t columns);

/// The separator of a text that has one column.
constexpr char kNoSeparator = '\x1f';

/// Splits CSV, leaving out blank rows. Throws a Failure if a quote is not closed.
TextGrid splitCsv(std::string_view text, char separator, int maxRows = std::numeric_limits<int>::max());

}  // namespace sojourn
