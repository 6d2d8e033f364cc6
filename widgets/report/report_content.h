#pragma once

#include "widgets/results/highlights.h"

#include <QRectF>

#include <functional>
#include <variant>

class QPainter;

// What a report says, apart from its format. All of its text is plain text.
namespace sojourn::report {

/// Lengths are in pixels of 1/96 inch. This is the width of an A4 page inside its margins.
inline constexpr int kTextWidth = 680;

struct Paragraph {
    enum class Style { Normal, Note, Warning };

    QString text;
    Style style = Style::Normal;
};

struct Fact {
    QString label;
    QString value;
};

/// Vector graphics.
struct Figure {
    QString title;  ///< For those who cannot see it.
    QSizeF size;    ///< It may be larger than a page.
    std::function<void(QPainter&, const QRectF& target)> paint;
};

struct Table {
    struct Column {
        QString heading;
        bool holdsNumbers = false;
    };
    struct Group {
        QString name;  ///< Heads the rows, unless it is empty.
        std::vector<QStringList> rows;
    };

    std::vector<Column> columns;
    std::vector<Group> groups;
    bool isCompact = false;  ///< No wider than it must be, with headings that wrap, and on one page if it is short.
};

/// Lines of code or output, which keep their spaces. Each has a label in the margin.
struct Listing {
    QString title;  ///< May be empty.
    std::vector<Fact> lines;
};

using Block = std::variant<Paragraph, std::vector<Fact>, std::vector<Headline>, Figure, Table, Listing>;

struct Section {
    QString heading;  ///< The opening section has none.
    std::vector<Block> blocks;
};

struct Content {
    QString title;
    QString creator;  ///< The program and its version.
    std::vector<Section> sections;
};

struct ChartFigures {
    std::vector<Figure> ofSeries;
    std::vector<Figure> ofBreakdowns;
};

/// Needs the application's thread. The figures can then be painted on any other.
ChartFigures chartFigures(const Results& results);

Content contentOf(const Results& results, const ChartFigures& charts);

}  // namespace sojourn::report
