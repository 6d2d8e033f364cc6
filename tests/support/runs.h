#pragma once

#include "engine/results/results.h"

namespace sojourn {
struct Program;
}

// Short ways to write a model, run it and read its results.
namespace sojourn::testing {

/// Builds a model from JSON that is written with single quotes.
class Sketch {
public:
    /// `keys` are those of the file other than "format" and "modules".
    explicit Sketch(const QString& keys = {});

    /// Adds a Create with those keys for the entity type `type`, the modules "TYPE 1", "TYPE 2", ... one after the
    /// other, and a Dispose "TYPE leaves". A module's own "name" or "next" stands.
    Sketch& flow(const QString& type, const QString& createKeys, const QStringList& modules);

    /// `source` has its lines apart by newlines, and its texts in single quotes. `keys` are any further keys.
    Sketch& method(const QString& name, const QString& source, const QString& keys = {});
    /// The same, marked `start`.
    Sketch& starting(const QString& name, const QString& source) { return method(name, source, "'start': true"); }

    const Model& model() const { return model_; }
    /// Throws a Failure on an error before or during the run.
    Results run(int threads = 1) const;
    /// Each problem as "CODE: PLACE: MESSAGE" on a line: those of the check, then those of the run.
    QString problems() const;

    /// What the run prints, each line as TEXT@TIME, apart by commas.
    QString printed() const;

private:
    Model model_;
};

QString delay(const QString& time, const QString& keys = {});
QString seize(const QString& lines, const QString& keys = {});
QString release(const QString& lines);
QString process(const QString& lines, const QString& time, const QString& keys = {});
QString assign(const QString& to, const QString& value);
QString record(const QString& name, const QString& value);
/// A line that names one resource.
QString units(const QString& resource, const QString& quantity = "1");

std::shared_ptr<const Program> compiled(const Model& model);

/// `path` is kind/name/statistic or kind/name/statistic/category. Throws if there is no such row.
const Statistic& row(const Results& results, const QString& path);
double mean(const Results& results, const QString& path);
/// The mean total time of each of these entity types.
QList<double> totalTimes(const Results& results, const QStringList& types);

}  // namespace sojourn::testing
