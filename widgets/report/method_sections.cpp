#include "widgets/report/method_sections.h"

#include "editor/flowchart/node_text.h"
#include "engine/script/keywords.h"
#include "widgets/results/figure_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace sojourn::report {
namespace {

struct MethodReport {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr std::size_t kMostOutputLines = 300;
constexpr int kTimeDigits = 8;
constexpr qsizetype kLongestOutputLine = 400;

}  // namespace

Section outputSection(const Results& results) {
    Section section = {MethodReport::tr("Printed by methods")};
    if (results.output.empty()) {
        return section;
    }
    const bool namesReplication = results.replications > 1;
    bool isCut = results.output.size() > kMostOutputLines;
    Listing listing;
    for (std::size_t i = 0; i < std::min(results.output.size(), kMostOutputLines); ++i) {
        const OutputLine& line = results.output[i];
        const bool isLong = line.text.size() > kLongestOutputLine;
        const QString replication = namesReplication ? '#' + QString::number(line.replication) + ' ' : QString();
        listing.lines.push_back({replication + QLocale().toString(line.time, 'g', kTimeDigits),
                                 isLong ? line.text.left(kLongestOutputLine) + u'…' : line.text});
        isCut = isCut || isLong;
    }
    QString note = (namesReplication ? MethodReport::tr("Each line follows its replication and its time in %1.")
                                     : MethodReport::tr("Each line follows its time in %1."))
                       .arg(FigureText::timeUnit(results.units));
    if (isCut) {
        note += ' ' + MethodReport::tr("The output is cut to %L1 lines of %L2 characters here. A JSON export has more.")
                          .arg(kMostOutputLines)
                          .arg(kLongestOutputLine);
    }
    section.blocks = {Paragraph{note, Paragraph::Style::Note}, std::move(listing)};
    return section;
}

Section methodsSection(const Results& results) {
    Section section = {MethodReport::tr("Methods")};
    if (const QString note = suspendedNoteOf(results); !note.isEmpty()) {
        section.blocks.emplace_back(Paragraph{note, Paragraph::Style::Note});
    }
    for (const Object& method : results.model.objects(Kind::Method)) {
        const NodeText text = textOf(method, results.units);
        Listing listing = {text.name + " · " + text.settings.front()};
        for (const QString& line : sourceLines(method)) {
            listing.lines.push_back({QString::number(listing.lines.size() + 1), line});
        }
        section.blocks.emplace_back(std::move(listing));
    }
    return section;
}

}  // namespace sojourn::report
