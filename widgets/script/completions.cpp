#include "widgets/script/completions.h"

#include "engine/expression/functions.h"
#include "engine/script/keywords.h"
#include "widgets/script/line_commands.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace sojourn {
namespace {

QStringList localsIn(const QStringList& lines) {
    static const QRegularExpression kDeclaration(
        R"(\b(?:var|param)\s+(.*?)(?::=|->|;|$))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    QStringList locals;
    for (const QString& line : lines) {
        for (const QRegularExpressionMatch& match : kDeclaration.globalMatch(codeOf(line))) {
            for (const QString& declared : match.captured(1).split(',')) {
                locals.append(declared.section(':', 0, 0).trimmed());
            }
        }
    }
    locals.removeAll(QString());
    locals.removeDuplicates();
    return locals;
}

/// The nearest things first.
std::vector<Completion> vocabulary(const QStringList& lines, const SymbolTable& symbols) {
    std::vector<Completion> all;
    const auto addWords = [&](const QStringList& words, const QString& note, TokenKind kind) {
        for (const QString& word : words) {
            all.push_back({word, {}, note, kind});
        }
    };
    addWords(localsIn(lines), QCoreApplication::translate("Completions", "local"), TokenKind::Plain);
    addWords(statementWords(), QCoreApplication::translate("Completions", "statement"), TokenKind::Keyword);
    for (std::size_t index = 0; index < kSymbolKindCount; ++index) {
        const auto kind = static_cast<SymbolKind>(index);
        QStringList names = symbols.names(kind);
        if (kind == SymbolKind::Module) {
            names.removeIf([&](const QString& name) { return symbols.find(SymbolKind::Station, name) != nullptr; });
        }
        addWords(names, symbolKindLabel(kind).translated(), TokenKind::Name);
    }
    const QString builtIn = QCoreApplication::translate("Completions", "built in");
    for (const Function& function : builtInFunctions()) {
        all.push_back({function.name, function.arity != 0 ? function.parameters : "", builtIn, TokenKind::Function});
    }
    all.push_back(
        {"executeIn", QCoreApplication::translate("Completions", "time, arguments"), builtIn, TokenKind::Function});
    addWords(languageWords().mid(statementWords().size()), QCoreApplication::translate("Completions", "keyword"),
             TokenKind::Keyword);
    addWords(typeWords(), QCoreApplication::translate("Completions", "type"), TokenKind::Keyword);
    return all;
}

}  // namespace

Completions completionsAfter(const QStringList& lines, const SymbolTable& symbols) {
    const QString& line = lines.back();
    if (commentStart(line) < line.size() || line.count('"') % 2 == 1) {
        return {};
    }
    const std::vector<Completion> all = vocabulary(lines, symbols);
    // A name may have spaces in it, so the longest stretch that begins one is what is being typed.
    for (qsizetype start = 0; start <= line.size(); ++start) {
        if (start > 0 && isWordCharacter(line[start - 1])) {
            continue;
        }
        const QStringView typed = QStringView(line).mid(start);
        Completions found{typed.size()};
        for (const Completion& each : all) {
            if (each.text.startsWith(typed, Qt::CaseInsensitive)) {
                found.choices.push_back(each);
                found.isWhole |= each.text.size() == typed.size();
            }
        }
        if (!found.choices.empty()) {
            return found;
        }
    }
    return {};
}

}  // namespace sojourn
