#include "widgets/report/html_report.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <array>

namespace sojourn::report {
namespace {

constexpr auto kHead = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>
body { max-width: 880px; margin: 2em auto; padding: 0 1em; color: #212529; background: #fff;
       font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h2 { margin: 1.6em 0 .5em; color: #0b4f79; font-size: 1.3em; break-after: avoid; }
p, dd { white-space: pre-line; }
.note, footer, dt, .headlines span { color: #666e76; }
.warning { padding: .4em .8em; border-left: 4px solid #e69f00; background: #fdf3dc; }
.headlines { display: flex; flex-wrap: wrap; gap: 10px; margin: 1.2em 0; }
.headlines div { flex: 1; min-width: 9em; padding: .6em .9em; background: #f0f3f6; }
.headlines span, .headlines b { display: block; }
.headlines b { font-size: 1.3em; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15em 2em; }
dd { margin: 0; min-width: 0; }
figure { margin: 1em 0; max-height: 90vh; overflow: auto; break-inside: avoid; }
figure div { margin: auto; }
svg { display: block; width: 100%; height: auto; }
svg text { font-family: "DejaVu Sans", Verdana, sans-serif; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .2em .6em; text-align: left; border-bottom: 1px solid #e3e7eb; }
thead th { position: sticky; top: 0; background: #f0f3f6; }
thead th:first-child { width: 32%; }
tbody th { padding-top: .7em; }
tbody th, td:first-child { overflow-wrap: anywhere; }
.named td:first-child { padding-left: 1.6em; }
.compact { width: auto; margin-bottom: 2em; font-size: .9em; }
.compact thead th { width: auto !important; white-space: normal; vertical-align: bottom; }
.compact td { white-space: nowrap; }
.compact .number + :not(.number) { padding-left: 2.5em; }
.number { text-align: right; white-space: nowrap; }
h3 { margin: 1em 0 .3em; font-size: 1em; break-after: avoid; }
.listing { gap: 0 1em; margin: 0; padding: .5em .8em; background: #f0f3f6; font: 13px/1.45 monospace; }
.listing dt { text-align: right; user-select: none; }
.listing dd { white-space: pre-wrap; tab-size: 4; }
footer { margin-top: 3em; font-size: .85em; }
@media print { figure { max-height: none; } figure div { min-width: 0 !important; } }
</style>
)";

/// The only way in which text gets into the page.
QString element(const QString& tag, const QString& text, const QString& attributes = {}) {
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString markup(const Paragraph& paragraph) {
    constexpr std::array kClasses = {"", R"( class="note")", R"( class="warning")"};
    return element("p", paragraph.text, kClasses[static_cast<std::size_t>(paragraph.style)]);
}

QString markup(const std::vector<Fact>& facts, const QString& attributes = {}) {
    QString html = "<dl" + attributes + ">\n";
    for (const Fact& fact : facts) {
        html += element("dt", fact.label) + element("dd", fact.value) + '\n';
    }
    return html + "</dl>";
}

QString markup(const Listing& listing) {
    const QString title = listing.title.isEmpty() ? QString() : element("h3", listing.title);
    return title + markup(listing.lines, R"( class="listing")");
}

QString markup(const std::vector<Headline>& headlines) {
    QString html = "<div class=\"headlines\">\n";
    for (const Headline& headline : headlines) {
        html += "<div>" + element("span", headline.title) + element("b", headline.value) +
                element("span", headline.detail) + "</div>\n";
    }
    return html + "</div>";
}

QString markup(const Figure& figure) {
    const QRectF bounds({}, figure.size);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(bounds);
    generator.setResolution(96);
    // Qt writes these two unescaped, so they must never be a user's text.
    generator.setTitle({});
    generator.setDescription({});
    QPainter painter(&generator);
    figure.paint(painter, bounds);
    painter.end();
    const QString svg = QString::fromUtf8(buffer.data());

    // A figure shrinks to the page only while its text can be read, and from there on it scrolls.
    const QString widths = QString("min-width: %1px; max-width: %2px")
                               .arg(qRound(0.65 * bounds.width()))
                               .arg(qRound(1.3 * bounds.width()));
    return "<figure aria-label=\"" + figure.title.toHtmlEscaped() + "\"><div style=\"" + widths + "\">\n" +
           svg.mid(svg.indexOf("<svg")) + "</div></figure>";
}

QString markup(const Table& table) {
    const auto cell = [&](const QString& tag, const QString& text, std::size_t column) {
        return element(tag, text, table.columns[column].holdsNumbers ? R"( class="number")" : "");
    };
    QString html = QString(table.isCompact ? R"(<table class="compact">)" : "<table>") + "\n<thead><tr>";
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        html += cell("th", table.columns[column].heading, column);
    }
    html += "</tr></thead>\n";
    const QString wholeRow = QString(R"( scope="rowgroup" colspan="%1")").arg(table.columns.size());
    for (const Table::Group& group : table.groups) {
        html += group.name.isEmpty() ? "<tbody>\n"
                                     : "<tbody class=\"named\"><tr>" + element("th", group.name, wholeRow) + "</tr>\n";
        for (const QStringList& row : group.rows) {
            html += "<tr>";
            for (int column = 0; column < row.size(); ++column) {
                html += cell("td", row[column], column);
            }
            html += "</tr>\n";
        }
        html += "</tbody>\n";
    }
    return html + "</table>";
}

}  // namespace

QByteArray htmlOf(const Content& content) {
    QString html =
        kHead + element("title", content.title) + "\n</head>\n<body>\n" + element("h1", content.title) + '\n';
    for (const Section& section : content.sections) {
        if (!section.heading.isEmpty()) {
            html += element("h2", section.heading) + '\n';
        }
        for (const Block& block : section.blocks) {
            html += std::visit([](const auto& part) { return markup(part); }, block) + '\n';
        }
    }
    return (html + element("footer", content.creator) + "\n</body>\n</html>\n").toUtf8();
}

}  // namespace sojourn::report
