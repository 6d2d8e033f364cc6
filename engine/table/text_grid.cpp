#include "engine/table/text_grid.h"

#include "engine/model/problem.h"
#include "engine/table/sheet.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

namespace sojourn {
namespace {

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char byte) { return static_cast<signed char>(byte) > ' '; };
    static constexpr std::array<std::string_view, 7> kSpaces = {" ", "\t", "\r", "\n", "\u00a0", "\u200b", "\u3000"};
    for (std::size_t before = 0; before != text.size() && !(isPlain(text.front()) && isPlain(text.back()));) {
        before = text.size();
        for (const std::string_view space : kSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
        if (text.empty()) {
            break;
        }
    }
    return text;
}

/// Takes libcsv's calls. An exception must not pass through C, so it is kept for later.
struct Splitter {
    TextGrid grid;
    int rowLine = 1;
    bool isInRow = false;
    bool isCellJoiningLines = false;
    std::exception_ptr failure;

    static void takeCell(void* bytes, std::size_t size, void* data) {
        auto& self = *static_cast<Splitter*>(data);
        self.isCellJoiningLines = false;
        try {
            if (!self.failure) {
                self.grid.addCell({static_cast<const char*>(bytes), size});
            }
        } catch (...) {
            self.failure = std::current_exception();
        }
    }

    static void takeRow(int /*terminator*/, void* data) {
        auto& self = *static_cast<Splitter*>(data);
        self.isInRow = false;
        if (self.grid.isRowBlank()) {
            self.grid.dropBlankRow();
        } else {
            self.grid.endRow(self.rowLine);
        }
    }

    void require(bool isWellFormed) const {
        if (failure) {
            std::rethrow_exception(failure);
        }
        if (!isWellFormed) {
            throw Failure("bad_table",
                          {QT_TRANSLATE_NOOP("Engine", "A quotation mark on line %1 is not closed."), {rowLine}});
        }
    }
};

/// With its CR, LF or both.
std::string_view firstLine(std::string_view text) {
    const std::size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    return text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

}  // namespace

void TextGrid::addCell(std::string_view text) {
    ++fields_;
    text = trimmed(text);
    if (text.empty()) {
        return;
    }
    requireSheetSize(std::int64_t{rowStart_} + fields_, fields_);
    ends_.resize(rowStart_ + fields_, bytes_.size());
    bytes_ += text;
    ends_.back() = bytes_.size();
}

void TextGrid::endRow(int line) {
    rows_.push_back({rowStart_, static_cast<int>(ends_.size() - rowStart_), fields_, line});
    rowStart_ = ends_.size();
    fields_ = 0;
}

std::string_view TextGrid::cell(int row, int column) const {
    if (column >= rows_[row].width) {
        return {};
    }
    const std::uint32_t index = rows_[row].start + column;
    const std::uint32_t start = index == 0 ? 0 : ends_[index - 1];
    return {bytes_.data() + start, ends_[index] - start};
}

void requireSheetSize(std::int64_t cells, std::int64_t columns) {
    if (cells > kMaxSheetCells || columns > kMaxSheetColumns) {
        throw Failure("too_large",
                      {QT_TRANSLATE_NOOP("Engine", "A table can have at most %1 million cells and %2 columns."),
                       {kMaxSheetCells / 1'000'000, kMaxSheetColumns}});
    }
}

TextGrid splitCsv(std::string_view text, char separator, int maxRows) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 20);

    Splitter splitter;
    const auto feed = [&](std::string_view piece, int options) {
        csv_set_opts(&parser, CSV_REPALL_NL | options);
        splitter.require(csv_parse(&parser, piece.data(), piece.size(), Splitter::takeCell, Splitter::takeRow,
                                   &splitter) == piece.size());
    };
    for (int number = 1; !text.empty() && splitter.grid.rowCount() < maxRows; ++number) {
        splitter.isCellJoiningLines = std::exchange(splitter.isInRow, true);
        if (!splitter.isCellJoiningLines) {
            splitter.rowLine = number;
        }
        const std::string_view line = firstLine(text);
        // A quote inside a cell is harmless (5" pipe), but a stray one that joins lines would swallow rows.
        std::size_t done = 0;
        while (splitter.isCellJoiningLines && done < line.size()) {
            feed(line.substr(done++, 1), CSV_STRICT);
        }
        feed(line.substr(done), 0);
        text.remove_prefix(line.size());
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    splitter.require(csv_fini(&parser, Splitter::takeCell, Splitter::takeRow, &splitter) == 0);
    return std::move(splitter.grid);
}

}  // namespace sojourn
