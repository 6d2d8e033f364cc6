#pragma once

#include "engine/model/object.h"

#include <exception>

namespace sojourn {

/// A stretch of one line of a method. All count from 0; a place outside a method has no line.
struct TextSpan {
    int line = -1;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// An object, and optionally one of its fields. With no object, it is the model or the file as a whole.
struct Place {
    ObjectId object = ObjectId::None;
    Message label;  ///< Such as: Seize "Take drill".
    FieldPath field;
    TextSpan span;

    Place() = default;
    Place(const Object& owner, FieldPath path = {}, TextSpan textSpan = {});
    Message describe() const;
};

enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    QString code;  ///< Stable, for programs: "unknown_name", "negative_time".
    Place place;
    Message message;

    /// The place and the message in one line.
    Message describe() const;
};

bool hasErrors(const std::vector<Problem>& problems);

/// Thrown when a file cannot be read or written, or a run cannot go on.
class Failure : public std::exception {
public:
    explicit Failure(Problem problem) : problem_(std::move(problem)), what_(problem_.describe().english().toUtf8()) {}
    Failure(QString code, Message message) : Failure({Severity::Error, std::move(code), {}, std::move(message)}) {}

    const Problem& problem() const { return problem_; }
    const char* what() const noexcept override { return what_.constData(); }

private:
    Problem problem_;
    QByteArray what_;
};

}  // namespace sojourn
