#pragma once

#include "engine/results/results.h"

#include <QCoreApplication>

namespace sojourn {

/// The columns of a table of results, in the window and in reports.
enum class ResultColumn { Name, Statistic, Mean, HalfWidth, Unit, Minimum, Maximum, Count };
inline constexpr int kResultColumnCount = static_cast<int>(ResultColumn::Count) + 1;

bool holdsNumbers(ResultColumn column);

/// Cells for the clipboard. A text gets an apostrophe if a spreadsheet would read it as a formula, or unquote it.
QString spreadsheetText(const QString& text);
QString spreadsheetNumber(std::optional<double> value);

/// The figures of a run as people read them, in the default locale. It must not outlive the results.
class FigureText {
    Q_DECLARE_TR_FUNCTIONS(FigureText)

public:
    explicit FigureText(const Results& results);

    /// At least four significant digits; for a cost, hundredths and at least two digits. NaN is a dash.
    static QString number(double value, Dimension dimension = Dimension::Number);
    static QString withDecimals(double value, int decimals);
    /// For a column of figures up to this size.
    static int decimalsFor(double largest);
    /// Translates "minutes".
    static QString timeUnit(const QString& units);
    static QString heading(ResultColumn column);

    /// The number in the unit that its row shows; none where the column does not apply to the row.
    static std::optional<double> value(const Statistic& row, ResultColumn column);
    QString cell(const Statistic& row, ResultColumn column) const;
    /// Why the cell holds a dash; empty if it does not.
    QString whyMissing(const Statistic& row, ResultColumn column) const;

private:
    const Results& results_;
    QString timeUnit_;
};

}  // namespace sojourn
