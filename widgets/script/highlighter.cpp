#include "widgets/script/highlighter.h"

#include "editor/style/colors.h"
#include "engine/expression/functions.h"
#include "engine/script/keywords.h"

#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>

namespace sojourn {
namespace {

struct Token {
    TokenKind kind;
    qsizetype end;
};

qsizetype wordEnd(const QString& code, qsizetype start) {
    while (start < code.size() && isWordCharacter(code[start])) {
        ++start;
    }
    return start;
}

/// What the language itself makes of the text at `start`.
Token builtInToken(const QString& code, qsizetype start) {
    static const QRegularExpression kNumber(R"(\G(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)");
    if (const QRegularExpressionMatch number = kNumber.match(code, start); number.hasMatch()) {
        return {TokenKind::Number, number.capturedEnd()};
    }
    const qsizetype end = wordEnd(code, start);
    if (end == start) {
        return {TokenKind::Plain, start + 1};
    }
    if (const qsizetype dottedEnd = wordEnd(code, end + 1);
        code.mid(end, 1) == '.' && findFunction(code.mid(start, dottedEnd - start)) != nullptr) {
        return {TokenKind::Function, dottedEnd};
    }
    const QString word = code.mid(start, end - start);
    const auto followsTypeSign = [&] {
        const QStringView before = QStringView(code).left(start).trimmed();
        return before.endsWith(':') || before.endsWith(u"->");
    };
    if (languageWords().contains(word, Qt::CaseInsensitive) || (typeWords().contains(word) && followsTypeSign())) {
        return {TokenKind::Keyword, end};
    }
    return {findFunction(word) != nullptr || word == u"executein" ? TokenKind::Function : TokenKind::Plain, end};
}

/// `code` is case-folded, and has no comment.
Token tokenAt(const QString& code, qsizetype start, const SymbolTable* symbols) {
    if (code[start] == '"') {
        const qsizetype closing = code.indexOf('"', start + 1);
        return {TokenKind::Text, closing < 0 ? code.size() : closing + 1};
    }
    const Token builtIn = builtInToken(code, start);
    const auto names = symbols != nullptr ? symbols->matches(code, start) : std::vector<SymbolTable::Match>();
    if (names.empty() || names.back().end < builtIn.end) {
        return builtIn;
    }
    // A module may well be called Seize or Release.
    const bool isStatement = statementWords().contains(code.mid(start, names.back().end - start), Qt::CaseInsensitive);
    return isStatement ? builtIn : Token{TokenKind::Name, names.back().end};
}

}  // namespace

QTextCharFormat tokenFormat(TokenKind kind, const QPalette& palette) {
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    QTextCharFormat format;
    const auto paint = [&](QRgb onLight, QRgb onDark) { format.setForeground(QColor(isDark ? onDark : onLight)); };
    switch (kind) {
    case TokenKind::Plain:
        break;
    case TokenKind::Keyword:
        paint(0x0050a0, 0x6cb6ff);
        format.setFontWeight(QFont::Bold);
        break;
    case TokenKind::Number:
        paint(0xa84a00, 0xf0a860);
        break;
    case TokenKind::Text:
        paint(0xa31545, 0xf09ab0);
        break;
    case TokenKind::Comment:
        format.setForeground(blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.55F));
        format.setFontItalic(true);
        break;
    case TokenKind::Function:
        paint(0x7733aa, 0xd2a8ff);
        break;
    case TokenKind::Name:
        paint(0x00705a, 0x5fd0b0);
        break;
    }
    return format;
}

const QStringList& languageWords() {
    static const QStringList kWords = [] {
        QStringList words = statementWords() + clauseWords() + QStringList{"and", "or", "not", "div", "mod"};
        words.removeDuplicates();
        return words;
    }();
    return kWords;
}

void Highlighter::setSymbols(std::shared_ptr<const SymbolTable> symbols) {
    symbols_ = std::move(symbols);
    rehighlight();
}

void Highlighter::highlightBlock(const QString& text) {
    const QPalette palette = QGuiApplication::palette();
    const qsizetype comment = commentStart(text);
    const QString code = text.left(comment).toCaseFolded();
    for (qsizetype start = 0; start < code.size();) {
        const Token token = tokenAt(code, start, symbols_.get());
        setFormat(start, token.end - start, tokenFormat(token.kind, palette));
        start = token.end;
    }
    setFormat(comment, text.size() - comment, tokenFormat(TokenKind::Comment, palette));
}

}  // namespace sojourn
