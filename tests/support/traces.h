#pragma once

#include "tests/support/runs.h"

#include <QTest>

// For tests that follow a few entities step by step.
namespace sojourn::testing {

/// A Create's key for its first arrival.
inline QString at(double time) {
    return "'first': " + QString::number(time);
}

/// A Create's keys for that many arrivals from time 0.
inline QString every(double interval, int arrivals) {
    return QString("'interval': %1, 'max_arrivals': %2").arg(interval).arg(arrivals);
}

/// A module that calls a method.
inline QString call(const QString& method = "Show") {
    return "'type': 'call', 'method': '" + method + "'";
}

inline QString named(const QString& name, const QString& module) {
    return "'name': '" + name + "', " + module;
}

/// The module with its exit `next` connected to another.
inline QString then(const QString& module, const QString& next) {
    return module + ", 'next': '" + next + "'";
}

/// The means of the rows `pattern` with each of `parts` for its %1, to six digits and apart by spaces.
inline QString means(const Results& results, const QString& pattern, const QStringList& parts) {
    QStringList figures;
    for (const QString& part : parts) {
        figures += QString::number(mean(results, pattern.arg(part)));
    }
    return figures.join(' ');
}

/// The mean total times of these entity types, in the same form.
inline QString times(const Sketch& sketch, const QStringList& types) {
    return means(sketch.run(), "entity/%1/total_time", types);
}

}  // namespace sojourn::testing

#define VERIFY_NEAR(actual, expected, tolerance) \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString::number(actual)))

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
