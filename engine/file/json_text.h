#pragma once

#include <QJsonValue>

namespace sojourn {

/// Throws a Failure that gives the line and column of a syntax error, a repeated key or too deep a nesting.
QJsonValue parseJson(const QByteArray& utf8);

/// A value on one line, with a space after each comma and colon. Infinity and NaN become null.
QString jsonLine(const QJsonValue& value);

}  // namespace sojourn
