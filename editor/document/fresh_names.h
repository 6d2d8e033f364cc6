#pragma once

#include "engine/model/model.h"

#include <QSet>

namespace sojourn {

/// "Delay 2", but "Restock2" for a method, whose name is typed in code.
QString numbered(Kind kind, const QString& stem, qint64 number);

/// Hands out names that no object of a model has, either as its name or as its stream key.
class FreshNames {
public:
    explicit FreshNames(const Model& model) { avoid(model); }

    void avoid(const Model& model);
    bool isTaken(Kind kind, const QString& name) const;
    /// The wish if it is free, else the wish with the next free number at its end.
    QString take(Kind kind, const QString& wish);

private:
    std::array<QSet<QString>, kKindCount> taken_;
    QHash<QString, qint64> lastNumbers_;  ///< By stem, so that many names in a row take linear time.
};

}  // namespace sojourn
