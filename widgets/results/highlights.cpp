#include "widgets/results/highlights.h"

#include "engine/results/results_text.h"
#include "widgets/problems/problem_style.h"
#include "widgets/results/figure_text.h"

#include <QCoreApplication>

#include <cmath>

namespace sojourn {
namespace {

struct Highlights {
    Q_DECLARE_TR_FUNCTIONS(Highlights)
};

/// Among the objects of a kind, that row of a statistic whose `size` is the largest; null if none is above 0.
template <class Size>
const Statistic* largest(const Results& results, RowKind kind, QStringView statistic, Size Statistic::* size) {
    const Statistic* best = nullptr;
    for (const Statistic& row : results.statistics) {
        if (row.kind == kind && row.statistic == statistic && row.*size > (best != nullptr ? best->*size : 0)) {
            best = &row;
        }
    }
    return best;
}

}  // namespace

std::vector<Headline> headlinesOf(const Results& results) {
    const FigureText text(results);
    std::vector<Headline> headlines;
    const auto add = [&](const QString& title, const Statistic* row) {
        if (row == nullptr) {
            return;
        }
        QStringList details;
        if (!std::isnan(row->halfWidth)) {
            details << "± " + text.cell(*row, ResultColumn::HalfWidth);
        }
        if (row->kind != RowKind::System) {
            details << row->name;
        }
        const QString value = text.cell(*row, ResultColumn::Mean) + ' ' + text.cell(*row, ResultColumn::Unit);
        headlines.push_back({title, value.trimmed(), details.join(" · ")});
    };
    const Statistic* cost = results.find(RowKind::System, "System", "total_cost");
    add(Highlights::tr("Entities out"), results.find(RowKind::System, "System", "number_out"));
    // The results have no figure over all entity types, so the commonest type is shown under its name.
    add(Highlights::tr("Time in system"), largest(results, RowKind::Entity, u"total_time", &Statistic::count));
    add(Highlights::tr("Total cost"), cost != nullptr && cost->mean != 0 ? cost : nullptr);
    add(Highlights::tr("Busiest resource"), largest(results, RowKind::Resource, u"utilization", &Statistic::mean));
    return headlines;
}

bool isUnused(const Statistic& row) {
    const bool standard = row.kind != RowKind::Queue && row.kind != RowKind::Record && row.kind != RowKind::User;
    const bool timeOrCost =
        row.dimension == Dimension::Time || row.dimension == Dimension::Cost || !row.category.isEmpty();
    return (standard && timeOrCost && isZeroThroughout(row) && row.statistic != u"total_time") || isAbsentMishap(row);
}

QStringList warningsOf(const Results& results) {
    QStringList texts;
    for (const Problem& warning : results.warnings) {
        if (!isRoutine(warning)) {
            texts << warning.describe().translated();
        }
    }
    return texts;
}

QString suspendedNoteOf(const Results& results) {
    QStringList places;
    for (const Problem& warning : results.warnings) {
        if (const Object* method = results.model.find(warning.place.object); method != nullptr && isRoutine(warning)) {
            places << Highlights::tr("%1 (line %2)").arg(method->name(), QString::number(warning.place.span.line + 1));
        }
    }
    return places.isEmpty()
               ? QString()
               : Highlights::tr("Still waiting at the end, as control methods usually are: %1.").arg(places.join(", "));
}

}  // namespace sojourn
