#include "engine/script/keywords.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sojourn {

const QStringList& statementWords() {
    static const QStringList kWords = {"var",       "param",     "if",       "elseif", "else",  "end",
                                       "while",     "repeat",    "until",    "for",    "next",  "switch",
                                       "case",      "exitLoop",  "continue", "return", "print", "wait",
                                       "waituntil", "stopuntil", "create",   "signal", "seize", "release"};
    return kWords;
}

const QStringList& clauseWords() {
    static const QStringList kWords = {"then",   "else",     "elseif", "end",  "loop",    "next",    "until", "to",
                                       "downto", "step",     "prio",   "wait", "at",      "with",    "limit", "of",
                                       "rule",   "priority", "from",   "rank", "seconds", "minutes", "hours", "days"};
    return kWords;
}

const QStringList& typeWords() {
    static const QStringList kWords = {"integer", "real",    "time",   "length", "speed", "weight",
                                       "money",   "boolean", "string", "object", "any"};
    return kWords;
}

qsizetype commentStart(const QString& line) {
    bool isQuoted = false;
    for (qsizetype i = 0; i + 1 < line.size(); ++i) {
        isQuoted = isQuoted != (line[i] == '"');
        if (!isQuoted && line[i] == '-' && line[i + 1] == '-') {
            return i;
        }
    }
    return line.size();
}

QStringList sourceLines(const Object& method) {
    static const QRegularExpression kLineBreak("\\R");
    QStringList lines;
    for (const auto& entry : method.fields.value(u"source").toArray()) {
        lines += entry.toString().split(kLineBreak);
    }
    return lines;
}

// The queue has to be known before any method can be parsed, since expressions may name it.
QString methodQueueName(const Object& method) {
    static const QRegularExpression kSeize(R"((^|;|\b(then|else|loop|repeat)\b)\s*seize\b(?![^;]*[:+*-]=))",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto seizes = [](const QString& line) { return line.left(commentStart(line)).contains(kSeize); };
    return std::ranges::any_of(sourceLines(method), seizes) ? method.name() + ".Queue" : QString();
}

}  // namespace sojourn
