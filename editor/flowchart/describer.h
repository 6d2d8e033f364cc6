#pragma once

#include "editor/flowchart/node_text.h"

#include <QCoreApplication>

namespace sojourn {

/// Puts a module's key settings in a few words. Where it can, it goes by keys, so that it serves any type with them.
class Describer {
    Q_DECLARE_TR_FUNCTIONS(sojourn::NodeText)

public:
    Describer(const Object& node, const QString& baseUnit);

    /// At least one line and at most two.
    QStringList settings() const;
    QString exitLabel(const FieldPath& path) const;
    /// A key's value or default on one line.
    QString setting(const QString& key) const;
    /// What the rows of a list have for one key.
    QStringList column(const QString& list, const QString& key) const;

private:
    bool has(const QString& key) const;
    /// `text` with the key's value for %1; empty if the key is left out.
    QString phrase(const QString& text, const QString& key) const;
    QString clause(const QString& key) const;
    QString duration(const QString& key) const;
    QString labelled(const QString& key) const;
    QStringList pairs(const QString& list, const QString& left, const QString& right) const;

    QStringList arrivals() const;
    QStringList destination() const;
    QStringList searching() const;
    QStringList grouping() const;
    QStringList taking() const;
    QStringList choice() const;
    QString resources() const;

    const Object& node_;
    QString unit_;
};

}  // namespace sojourn
