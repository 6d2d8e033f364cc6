#include "widgets/script/line_commands.h"

#include "engine/script/keywords.h"

#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>
#include <vector>

namespace sojourn {
namespace {

constexpr auto kAnyCase = QRegularExpression::CaseInsensitiveOption;

bool opensBlock(const QString& line) {
    static const QRegularExpression kOpens(R"(^(if|while|for|repeat|switch)\b(?!.*\b(end$|next$|until\b)))", kAnyCase);
    return codeOf(line).contains(kOpens);
}

bool closesBlock(const QString& line) {
    static const QRegularExpression kCloses(R"(^((end|next)\s*(;|$)|until\b))", kAnyCase);
    return codeOf(line).contains(kCloses);
}

bool beginsBranch(const QString& line) {
    static const QRegularExpression kBranch(R"(^(else|elseif|case)\b)", kAnyCase);
    return codeOf(line).contains(kBranch);
}

QString indentationOf(const QString& line) {
    return line.left(std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin());
}

QString wantedIndentation(const QTextBlock& line) {
    const bool leaves = leavesBlock(line.text());
    int depth = 0;
    for (QTextBlock above = line.previous(); above.isValid(); above = above.previous()) {
        const QString text = above.text();
        if (!leaves && !text.trimmed().isEmpty()) {
            return indentationOf(text) + QString(opensBlock(text) || beginsBranch(text) ? kIndentWidth : 0, ' ');
        }
        depth += closesBlock(text) ? 1 : opensBlock(text) ? -1 : 0;
        if (depth < 0) {
            return indentationOf(text);
        }
    }
    return {};
}

void replaceIn(const QTextBlock& line, qsizetype start, qsizetype length, const QString& text) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + start);
    cursor.setPosition(line.position() + start + length, QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

/// A selection that ends at the start of a line does not include that line.
std::vector<QTextBlock> selectedLines(const QTextCursor& cursor) {
    std::vector lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.back().next().isValid() && lines.back().next().position() < cursor.selectionEnd()) {
        lines.push_back(lines.back().next());
    }
    return lines;
}

}  // namespace

QString codeOf(const QString& line) {
    return line.left(commentStart(line)).trimmed();
}

bool leavesBlock(const QString& line) {
    return closesBlock(line) || beginsBranch(line);
}

void alignLine(const QTextCursor& cursor) {
    const QTextBlock line = cursor.block();
    replaceIn(line, 0, indentationOf(line.text()).size(), wantedIndentation(line));
}

void breakLine(QTextCursor cursor) {
    cursor.insertBlock();
    alignLine(cursor);
    if (const QTextBlock left = cursor.block().previous(); left.text().trimmed().isEmpty()) {
        replaceIn(left, 0, left.text().size(), {});
    }
}

void indent(QTextCursor cursor) {
    if (!cursor.hasSelection()) {
        cursor.insertText(QString(kIndentWidth - cursor.positionInBlock() % kIndentWidth, ' '));
        return;
    }
    for (const QTextBlock& line : selectedLines(cursor)) {
        replaceIn(line, 0, 0, QString(line.text().isEmpty() ? 0 : kIndentWidth, ' '));
    }
}

void unindent(const QTextCursor& cursor) {
    for (const QTextBlock& line : selectedLines(cursor)) {
        replaceIn(line, 0, indentationOf(line.text()).left(kIndentWidth).size(), {});
    }
}

void toggleComment(const QTextCursor& cursor) {
    std::vector<QTextBlock> lines = selectedLines(cursor);
    std::erase_if(lines, [](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    bool hasCode = false;
    qsizetype column = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& line : lines) {
        hasCode |= !codeOf(line.text()).isEmpty();
        column = std::min(column, indentationOf(line.text()).size());
    }
    for (const QTextBlock& line : lines) {
        if (hasCode) {
            replaceIn(line, column, 0, "-- ");
        } else {
            const qsizetype start = commentStart(line.text());
            replaceIn(line, start, line.text().mid(start).startsWith("-- ") ? 3 : 2, {});
        }
    }
}

}  // namespace sojourn
