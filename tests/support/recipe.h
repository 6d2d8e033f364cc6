#pragma once

#include <QMap>
#include <QRandomGenerator>
#include <QStringList>

#include <vector>

namespace sojourn::testing {

/// A random model that features add to. Three flows each hold the resource B, use C and hold A.
///
/// Its texts are JSON with single quotes, as in a Sketch. In them `$` is the flow's entity type, so that what has one
/// is there once for each flow; `%queue` is the queue in which the flow waits for A; `%away` is where an entity goes
/// that gives up; and `%next` is the following module.
struct Recipe {
    /// Modules before and after the rest of a flow. Each flow nests the layers in an order of its own.
    struct Layer {
        QStringList opening;
        QStringList closing;
    };
    struct Downtime {
        QString schedule;
        QStringList failures;
    };

    /// With an even seed all times are whole numbers, so that most events tie with others.
    explicit Recipe(quint32 seed) : random(seed), hasWholeTimes(seed % 2 == 0) {}

    QString oneOf(const QStringList& choices);
    bool byChance() { return random.bounded(2) == 0; }
    /// An expression for a time of about this length, which may be 0.
    QString time(int mean);
    /// A, and each of the others by chance.
    QStringList someOf(const QStringList& others);
    /// Of the model's list with that key. `keys` are without braces.
    void add(const QString& list, const QString& keys) { lists[list] += keys; }
    /// The model's file.
    QByteArray cook();

    QRandomGenerator random;
    bool hasWholeTimes;
    QStringList runKeys = {"'length': 60"};
    QMap<QString, QStringList> lists;
    /// Of A, B and C. The resources in `likeA` have A's.
    QMap<QString, Downtime> downtime;
    QStringList likeA;
    QString line = "'resource': 'A'";
    QString lineRule;
    QStringList seizeKeys = {"'priority': 'Rank'"};
    QStringList queueKeys;
    bool sharesQueue = false;
    bool balks = false;
    std::vector<Layer> layers;
    /// Modules that follow each other, apart from the flows. `%seize` in them stands for `seizeKeys`.
    std::vector<QStringList> chains;
};

}  // namespace sojourn::testing
