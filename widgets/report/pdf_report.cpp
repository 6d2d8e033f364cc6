#include "widgets/report/pdf_report.h"

#include "editor/style/theme.h"
#include "widgets/report/pages.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <cmath>
#include <numeric>

// The pages are set directly, since QTextDocument is slow with long tables and cannot hold vector figures.
namespace sojourn::report {
namespace {

constexpr QRgb kInk = 0x212529;
constexpr QRgb kFaintInk = 0x666e76;
constexpr QRgb kHeadingInk = 0x0b4f79;
constexpr QRgb kShade = 0xf0f3f6;
constexpr QRgb kRule = 0xe3e7eb;
constexpr QRgb kWarningShade = 0xfdf3dc;

constexpr double kGap = 10;
constexpr double kCellPadding = 6;
constexpr double kTopMargin = 56;
constexpr double kBottomMargin = 72;
/// Below this scale, a figure's text is too small for paper.
constexpr double kLegibleScale = 0.55;

/// Between the parts of a table that stand side by side.
double gutterBefore(const Table& table, int column) {
    return table.isCompact && column > 0 && !table.columns[column].holdsNumbers ? 2 * kGap : 0;
}

class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Typesetter(Pages& pages) : pages_(pages) {}

    void set(const Content& content);
    /// Sets the line below a page's text area.
    void paintFooter(QPainter& painter, const QString& title, int page) const;

private:
    void set(const Paragraph& paragraph);
    void set(const std::vector<Fact>& facts);
    void set(const std::vector<Headline>& headlines);
    void set(const Figure& figure);
    void set(const Table& table);
    void set(const Listing& listing);

    /// Repeats a wide figure in parts that can be read on paper, if a few will do.
    void setEnlarged(const Figure& figure);
    void setLines(const QString& text, const TextStyle& style, double indent = 0, const QColor& shade = {});
    void setRow(const Table& table, const std::vector<double>& widths, const QStringList& cells, const TextStyle& style,
                double indent);
    std::vector<double> columnWidths(const Table& table) const;
    std::vector<QStringList> headerLines(const Table& table, const std::vector<double>& widths) const;
    QSizeF fitted(const Figure& figure) const;
    /// How much of a section must stand on the same page as its heading.
    double openingHeight(const Section& section) const;

    Pages& pages_;
    const TextStyle title_ = {scalableFont(24, QFont::Bold), kInk};
    const TextStyle heading_ = {scalableFont(15, QFont::Bold), kHeadingInk};
    const TextStyle body_ = {scalableFont(12), kInk};
    const TextStyle label_ = {scalableFont(12), kFaintInk};
    const TextStyle note_ = {scalableFont(11), kFaintInk};
    const TextStyle cell_ = {scalableFont(11), kInk};
    const TextStyle boldCell_ = {scalableFont(11, QFont::Bold), kInk};
    const TextStyle code_ = {scalableCodeFont(10), kInk, true};
    const TextStyle margin_ = {scalableCodeFont(10), kFaintInk};
};

void Typesetter::set(const Content& content) {
    setLines(content.title, title_);
    for (const Section& section : content.sections) {
        if (!section.heading.isEmpty()) {
            pages_.advance(kGap);
            pages_.need(heading_.lineHeight() + kGap + openingHeight(section));
            setLines(section.heading, heading_);
        }
        pages_.advance(kGap / 2);
        for (const Block& block : section.blocks) {
            std::visit([this](const auto& part) { set(part); }, block);
            pages_.advance(kGap);
        }
    }
}

double Typesetter::openingHeight(const Section& section) const {
    constexpr double kFewLines = 125;
    for (std::size_t i = 0; i < std::min<std::size_t>(2, section.blocks.size()); ++i) {
        if (const auto* figure = std::get_if<Figure>(&section.blocks[i])) {
            return fitted(*figure).height() + (i > 0 ? 3 : 1) * note_.lineHeight();
        }
    }
    return kFewLines;
}

void Typesetter::setLines(const QString& text, const TextStyle& style, double indent, const QColor& shade) {
    for (const QString& line : style.wrapped(text, pages_.width() - indent - (shade.isValid() ? indent : 0))) {
        pages_.need(style.lineHeight());
        if (shade.isValid()) {
            pages_.fill({0, -1, pages_.width(), style.lineHeight() + 2}, shade);
        }
        pages_.text({indent, 0}, line, style);
        pages_.advance(style.lineHeight());
    }
}

void Typesetter::set(const Paragraph& paragraph) {
    if (paragraph.style == Paragraph::Style::Warning) {
        setLines(paragraph.text, body_, kCellPadding, kWarningShade);
    } else {
        setLines(paragraph.text, paragraph.style == Paragraph::Style::Note ? note_ : body_);
    }
}

void Typesetter::set(const std::vector<Fact>& facts) {
    double indent = 0;
    for (const Fact& fact : facts) {
        indent = std::max(indent, label_.widthOf(fact.label) + 2 * kGap);
    }
    for (const Fact& fact : facts) {
        pages_.need(body_.lineHeight());
        pages_.text({}, fact.label, label_);
        setLines(fact.value, body_, indent);
    }
}

void Typesetter::set(const Listing& listing) {
    if (!listing.title.isEmpty()) {
        pages_.need(boldCell_.lineHeight() + 3 * code_.lineHeight());
        setLines(listing.title, boldCell_);
    }
    double edge = margin_.widthOf("000");
    for (const Fact& line : listing.lines) {
        edge = std::max(edge, margin_.widthOf(line.label));
    }
    for (const Fact& line : listing.lines) {
        pages_.need(code_.lineHeight());
        pages_.text({edge - margin_.widthOf(line.label), 0}, line.label, margin_);
        setLines(line.value, code_, edge + kGap);
    }
}

void Typesetter::set(const std::vector<Headline>& headlines) {
    const double step = (pages_.width() + kGap) / static_cast<double>(headlines.size());
    const double room = step - 3 * kGap;
    const double height = 2 * note_.lineHeight() + heading_.lineHeight() + 2 * kGap;
    pages_.need(height);
    double left = 0;
    for (const Headline& headline : headlines) {
        TextStyle large = {heading_.font, kInk};
        while (large.widthOf(headline.value) > room && large.font.pixelSize() > 6) {
            large.font.setPixelSize(large.font.pixelSize() - 1);
        }
        pages_.fill({left, 0, step - kGap, height}, kShade);
        pages_.text({left + kGap, kGap}, note_.elided(headline.title, room), note_);
        pages_.text({left + kGap, kGap + note_.lineHeight()}, headline.value, large);
        pages_.text({left + kGap, height - kGap - note_.lineHeight()}, note_.elided(headline.detail, room), note_);
        left += step;
    }
    pages_.advance(height);
}

QSizeF Typesetter::fitted(const Figure& figure) const {
    const QSizeF room(pages_.width(), pages_.height() - 4 * heading_.lineHeight());
    return figure.size.scaled(room.boundedTo(figure.size), Qt::KeepAspectRatio);
}

void Typesetter::set(const Figure& figure) {
    const QSizeF size = fitted(figure);
    pages_.need(size.height());
    pages_.figure({{(pages_.width() - size.width()) / 2, 0}, size}, figure);
    pages_.advance(size.height());
    if (size.width() < kLegibleScale * figure.size.width()) {
        setEnlarged(figure);
    }
}

void Typesetter::setEnlarged(const Figure& figure) {
    // The parts overlap by more than a module, so that each module is whole in one of them.
    constexpr double kScale = 0.65;
    constexpr double kOverlap = 200 * kScale;
    constexpr double kMostParts = 6;
    const QSizeF size = figure.size * kScale;
    const double parts = std::ceil((size.width() - kOverlap) / (pages_.width() - kOverlap));
    if (parts > kMostParts || size.height() > pages_.height() - 2 * note_.lineHeight()) {
        setLines(tr("Shown whole, and reduced to fit the page. Zoom in to read it."), note_);
        return;
    }
    for (int part = 0; part < parts; ++part) {
        pages_.advance(kGap);
        pages_.need(note_.lineHeight() + size.height());
        setLines(tr("Enlarged, part %L1 of %L2 from the left").arg(part + 1).arg(parts), note_);
        pages_.figure({{(pages_.width() - size.width()) * part / (parts - 1), 0}, size}, figure);
        pages_.advance(size.height());
    }
}

std::vector<double> Typesetter::columnWidths(const Table& table) const {
    std::vector<double> widths(table.columns.size());
    for (int column = 0; column < std::ssize(widths); ++column) {
        QString longest;
        for (const Table::Group& group : table.groups) {
            for (const QStringList& row : group.rows) {
                longest = row[column].size() > longest.size() ? row[column] : longest;
            }
        }
        const double heading = table.isCompact ? 0 : boldCell_.widthOf(table.columns[column].heading);
        widths[column] = std::max({cell_.widthOf(longest), heading, 9 * kCellPadding}) + 2 * kCellPadding +
                         gutterBefore(table, column);
    }
    const double others = std::accumulate(widths.begin() + 1, widths.end(), 0.0);
    const double spare = pages_.width() - others - widths[0];
    if (table.isCompact && spare > 0) {
        for (double& width : widths) {
            width += std::min(spare / static_cast<double>(widths.size()), 6 * kGap);
        }
    } else {
        // The first column wraps.
        widths[0] = std::max(pages_.width() - others, pages_.width() / 10);
    }
    return widths;
}

std::vector<QStringList> Typesetter::headerLines(const Table& table, const std::vector<double>& widths) const {
    std::vector<QStringList> lines;
    for (int column = 0; column < std::ssize(widths); ++column) {
        const QStringList pieces = boldCell_.wrapped(table.columns[column].heading, widths[column] - kCellPadding);
        lines.resize(std::max<std::size_t>(lines.size(), pieces.size()), QStringList(std::ssize(widths), QString()));
        for (int piece = 0; piece < pieces.size(); ++piece) {
            lines[piece][column] = pieces[piece];
        }
    }
    return lines;
}

void Typesetter::setRow(const Table& table, const std::vector<double>& widths, const QStringList& cells,
                        const TextStyle& style, double indent) {
    double left = 0;
    for (int column = 0; column < cells.size(); left += widths[column++]) {
        const double inset = table.columns[column].holdsNumbers
                                 ? widths[column] - kCellPadding - style.widthOf(cells[column])
                                 : kCellPadding + (column == 0 ? indent : gutterBefore(table, column));
        if (!cells[column].isEmpty()) {
            pages_.text({left + inset, 0}, cells[column], style);
        }
    }
    pages_.advance(style.lineHeight());
}

void Typesetter::set(const Table& table) {
    const std::vector<double> widths = columnWidths(table);
    const double tableWidth = std::min(std::accumulate(widths.begin(), widths.end(), 0.0), pages_.width());
    const double line = cell_.lineHeight();
    const std::vector<QStringList> header = headerLines(table, widths);
    const double headerHeight = static_cast<double>(header.size()) * line + 4;
    const auto setHeader = [&] {
        pages_.fill({0, 0, tableWidth, headerHeight}, kShade);
        pages_.advance(2);
        for (const QStringList& headings : header) {
            setRow(table, widths, headings, boldCell_, 0);
        }
        pages_.advance(3);
    };
    const auto setName = [&](const QString& name) {
        pages_.advance(4);
        setLines(name, boldCell_, kCellPadding);
    };

    const double bodyHeight = table.isCompact ? static_cast<double>(table.groups.front().rows.size()) * (line + 1) : 0;
    pages_.need(headerHeight + 1 + (table.isCompact && bodyHeight < pages_.height() / 2 ? bodyHeight : 3 * line));
    setHeader();
    for (const Table::Group& group : table.groups) {
        const bool named = !group.name.isEmpty();
        const double indent = named ? kGap : 0;
        if (named) {
            const auto nameLines = boldCell_.wrapped(group.name, pages_.width() - kCellPadding).size();
            const auto rowsKeptWithName = std::min<qsizetype>(std::ssize(group.rows), 4);
            if (pages_.need(static_cast<double>(nameLines + rowsKeptWithName + 1) * line)) {
                setHeader();
            }
            setName(group.name);
        }
        for (QStringList cells : group.rows) {
            for (const QString& label : cell_.wrapped(cells[0], widths[0] - indent - kCellPadding)) {
                if (pages_.need(line)) {
                    setHeader();
                    if (named) {
                        setName(tr("%1 (continued)").arg(boldCell_.elided(group.name, 0.7 * pages_.width())));
                    }
                }
                cells[0] = label;
                setRow(table, widths, cells, cell_, indent);
                cells = {QString()};
            }
            pages_.fill({0, 0, tableWidth, 0.5}, kRule);
            pages_.advance(1);
        }
    }
}

void Typesetter::paintFooter(QPainter& painter, const QString& title, int page) const {
    const QString number = tr("Page %L1 of %L2").arg(page + 1).arg(pages_.count());
    const double baseline = pages_.height() + kBottomMargin / 2;
    painter.setFont(note_.font);
    painter.setPen(note_.color);
    painter.drawText(QPointF(0, baseline), note_.elided(title, 0.7 * pages_.width()));
    painter.drawText(QPointF(pages_.width() - note_.widthOf(number), baseline), number);
}

}  // namespace

QByteArray pdfOf(const Content& content) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(content.title);
    writer.setCreator(content.creator);
    writer.setResolution(96);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});

    Pages pages(QSizeF(kTextWidth, writer.height() - kTopMargin - kBottomMargin));
    Typesetter typesetter(pages);
    typesetter.set(content);

    QPainter painter(&writer);
    painter.translate((writer.width() - kTextWidth) / 2.0, kTopMargin);
    for (int page = 0; page < pages.count(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        pages.paint(painter, page);
        typesetter.paintFooter(painter, content.title, page);
    }
    painter.end();
    return buffer.data();
}

}  // namespace sojourn::report
