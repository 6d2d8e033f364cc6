#include "engine/expression/scanner.h"

#include "engine/expression/symbols.h"

#include <algorithm>

namespace sojourn {

bool isOperatorWord(QStringView folded) {
    constexpr std::array<QStringView, 5> kWords = {u"and", u"or", u"not", u"div", u"mod"};
    return std::ranges::find(kWords, folded) != kWords.end();
}

Scanner::Scanner(const QString& text, const QStringList* clauseWords)
    : text_(text.normalized(QString::NormalizationForm_C)), folded_(text_.toCaseFolded()), clauseWords_(clauseWords) {
    moveTo(0);
}

void Scanner::moveTo(qsizetype position) {
    position_ = previousEnd_ = position;
    while (at(position_).isSpace()) {
        ++position_;
    }
}

bool Scanner::sees(QLatin1String spelling) const {
    return QStringView(folded_).sliced(position_).startsWith(spelling) &&
           !(isWordCharacter(spelling.back()) && isWordCharacter(at(position_ + spelling.size())));
}

bool Scanner::take(QLatin1String spelling) {
    const bool seen = sees(spelling);
    if (seen) {
        moveTo(position_ + spelling.size());
    }
    return seen;
}

void Scanner::expect(QLatin1String spelling) {
    if (!take(spelling)) {
        failExpecting('"' + spelling + '"');
    }
}

bool Scanner::isFollowedByBracket(qsizetype end) const {
    while (at(end).isSpace()) {
        ++end;
    }
    return at(end) == '(';
}

bool Scanner::isDottedOperator(qsizetype position) const {
    constexpr std::array<QStringView, 9> kOperators = {u".eq.", u".ne.",  u".lt.", u".le.", u".gt.",
                                                       u".ge.", u".and.", u".or.", u".not."};
    return std::ranges::any_of(
        kOperators, [&](QStringView spelling) { return QStringView(folded_).sliced(position).startsWith(spelling); });
}

qsizetype Scanner::numberEnd() const {
    const auto digitsEnd = [this](qsizetype position) {
        while (at(position) >= '0' && at(position) <= '9') {
            ++position;
        }
        return position;
    };
    qsizetype end = digitsEnd(position_);
    if (at(end) == '.' && !isDottedOperator(end) && (end > position_ || digitsEnd(end + 1) > end + 1)) {
        end = digitsEnd(end + 1);
    }
    if (end > position_ && at(end) == 'e') {
        const qsizetype exponent = at(end + 1) == '-' || at(end + 1) == '+' ? end + 2 : end + 1;
        end = digitsEnd(exponent) > exponent ? digitsEnd(exponent) : end;
    }
    return end;
}

qsizetype Scanner::wordEnd(qsizetype start) const {
    qsizetype end = start;
    while (isWordCharacter(at(end)) ||
           (end > start && at(end) == '.' && isWordCharacter(at(end + 1)) && !isDottedOperator(end))) {
        ++end;
    }
    return end;
}

qsizetype Scanner::phraseEnd(qsizetype start) const {
    qsizetype end = start;
    while (true) {
        qsizetype next = end;
        while (at(next).isSpace() || (at(next) == '.' && !isDottedOperator(next))) {
            ++next;
        }
        const qsizetype word = wordEnd(next);
        const QStringView spelling = QStringView(folded_).sliced(next, word - next);
        if (word == next || isOperatorWord(spelling) || (clauseWords_ != nullptr && clauseWords_->contains(spelling))) {
            return end;
        }
        end = word;
    }
}

std::optional<QString> Scanner::takeText() {
    if (at(position_) != '"') {
        return std::nullopt;
    }
    QString text;
    for (qsizetype i = position_ + 1; i < text_.size(); ++i) {
        const bool isQuote = at(i) == '"';
        i += isQuote ? 1 : 0;
        if (isQuote && at(i) != '"') {
            moveTo(i);
            return text;
        }
        text += text_[i];
    }
    fail(QT_TRANSLATE_NOOP("Engine", "The text has no closing quote."));
}

void Scanner::fail(Message message, const char* code) const {
    throw SyntaxFault(code, std::move(message), position_, std::max(phraseEnd(position_), position_ + 1));
}

void Scanner::failExpecting(const Message& wanted) const {
    if (atEnd()) {
        fail({QT_TRANSLATE_NOOP("Engine", "Expected %1, but nothing follows."), {wanted}});
    }
    const QString found = text_.mid(position_, std::clamp<qsizetype>(wordEnd(position_) - position_, 1, 40));
    fail({QT_TRANSLATE_NOOP("Engine", "Expected %1, but found \"%2\"."), {wanted, found}});
}

}  // namespace sojourn
