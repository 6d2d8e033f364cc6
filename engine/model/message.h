#pragma once

#include <QString>
#include <QtGlobal>

#include <concepts>
#include <vector>

namespace sojourn {

/// Text with %1, %2, ... in it, translated when shown. Mark the pattern with QT_TRANSLATE_NOOP("Engine", ...).
/// The arguments are a user's text, numbers or other messages, and are never themselves searched for markers.
class Message {
public:
    Message() = default;
    Message(QString verbatim) : verbatim_(std::move(verbatim)) {}
    Message(double number);
    Message(std::integral auto number) : verbatim_(QString::number(number)) {}
    Message(const char* pattern, std::vector<Message> arguments = {})
        : pattern_(pattern), arguments_(std::move(arguments)) {}

    bool isEmpty() const { return pattern_ == nullptr && verbatim_.isEmpty(); }
    QString translated() const { return render(true); }
    /// For files that must not depend on the language.
    QString english() const { return render(false); }

private:
    QString render(bool translate) const;

    const char* pattern_ = nullptr;
    std::vector<Message> arguments_;
    QString verbatim_;
};

}  // namespace sojourn
