#pragma once

#include <QByteArray>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace sojourn {

constexpr qint64 kMaxSheetBytes = 200 << 20;
constexpr qint64 kMaxSheetCells = 20'000'000;
constexpr int kMaxSheetColumns = 2000;

struct SheetCell {
    enum class Type : std::uint8_t {
        Empty,
        Number,
        Text,
        Moment,    ///< A date with or without a time, as seconds since 1970 with no time zone or summer time.
        Duration,  ///< 08:30 or 1:02:03, as seconds.
    };

    Type type = Type::Empty;
    double number = 0;
    QString text;  ///< Set only for Text.

    bool operator==(const SheetCell&) const = default;
};

struct Sheet {
    QStringList header;                           ///< One for each column; empty for a column with no heading.
    std::vector<std::vector<SheetCell>> columns;  ///< All of one length.
    std::vector<int> lines;                       ///< Each row's line in the file, or its number in the model, from 1.
};

/// Reads CSV as people save it. Throws a Failure that names the cause if it is faulty, ambiguous or too large.
/// `expectedColumns` help to find the header, which then takes their spelling; one that is missing is no error.
/// The cells of `textColumns` stay text, whatever they look like.
Sheet readSheet(const QByteArray& bytes, const QStringList& expectedColumns = {}, const QStringList& textColumns = {});

/// Reads cells from the clipboard, where every row is data and the headings are empty. Throws like readSheet.
Sheet readPastedSheet(const QString& text);

/// The seconds of a Moment; nothing if the text is not a date, or if its day and month could be swapped.
std::optional<double> readMoment(const QString& text);

}  // namespace sojourn
