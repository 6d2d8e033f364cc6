#pragma once

#include "engine/model/model.h"
#include "engine/table/file_access.h"

#include <QCoreApplication>

namespace sojourn {

/// The arguments of `sojourn-cli`, understood.
struct Call {
    Q_DECLARE_TR_FUNCTIONS(Call)

public:
    enum class Command { Help, Version, Reference, Run, Check };
    enum class Format { Text, Json, Csv };

    /// Throws a Failure for a wrong call.
    static Call parse(const QStringList& arguments);
    static QString help();

    /// Puts the options into the model. Throws a Failure if one does not fit it.
    void applyTo(Model& model) const;

    Command command = Command::Help;
    QString modelPath;
    Format format = Format::Text;
    int threads = 1;
    QJsonObject runSettings;
    QStringList assignments;
    QStringList reports;
    FileAccess access;
};

}  // namespace sojourn
