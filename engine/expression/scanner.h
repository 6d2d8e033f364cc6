#pragma once

#include "engine/expression/fault.h"

#include <QStringList>

#include <optional>

namespace sojourn {

/// A Fault at a place in a text.
struct SyntaxFault : Fault {
    SyntaxFault(const char* faultCode, Message faultMessage, qsizetype faultStart, qsizetype faultEnd)
        : Fault(faultCode, std::move(faultMessage)), position(faultStart), end(faultEnd) {}

    qsizetype position;
    qsizetype end;
};

/// Reads a text piece by piece, without regard to letter case. There is no list of tokens, because what a name is
/// depends on where it stands. It always rests on a character that is not a space, or at the end.
class Scanner {
public:
    /// A name ends before an operator, and before any of `clauseWords`.
    explicit Scanner(const QString& text, const QStringList* clauseWords = nullptr);

    /// With accents composed; positions refer to this.
    const QString& text() const { return text_; }
    const QString& folded() const { return folded_; }
    qsizetype position() const { return position_; }
    /// Where the last thing read ends, before any spaces.
    qsizetype previousEnd() const { return previousEnd_; }
    bool atEnd() const { return position_ == text_.size(); }
    void moveTo(qsizetype position);

    /// A word is only seen whole.
    bool sees(QLatin1String spelling) const;
    bool take(QLatin1String spelling);
    void expect(QLatin1String spelling);
    bool isFollowedByBracket(qsizetype end) const;

    /// Each of these gives the current position where there is no such thing.
    qsizetype numberEnd() const;
    qsizetype wordEnd(qsizetype start) const;
    /// Of words joined by spaces and dots, up to an operator: what the writer seems to have meant as one name.
    qsizetype phraseEnd(qsizetype start) const;
    std::optional<QString> takeText();

    [[noreturn]] void fail(Message message, const char* code = "syntax") const;
    /// "Expected X, but found Y."
    [[noreturn]] void failExpecting(const Message& wanted) const;

private:
    QChar at(qsizetype position) const { return position < folded_.size() ? folded_[position] : QChar(); }
    bool isDottedOperator(qsizetype position) const;

    QString text_;
    QString folded_;
    const QStringList* clauseWords_;
    qsizetype position_ = 0;
    qsizetype previousEnd_ = 0;
};

/// Whether a word in lower case is an operator, and so cannot be a name.
bool isOperatorWord(QStringView folded);

}  // namespace sojourn
