#pragma once

#include <QTextCursor>

// Indentation and comments, as edits at a cursor.
namespace sojourn {

inline constexpr int kIndentWidth = 2;

/// Without its comment and the spaces around it.
QString codeOf(const QString& line);
/// Whether the line ends a block or begins another branch of it, and so lines up with the block's first line.
bool leavesBlock(const QString& line);

/// Gives the cursor's line the indentation that the lines above call for.
void alignLine(const QTextCursor& cursor);
void breakLine(QTextCursor cursor);
/// Indents the selected lines. With no selection, it inserts spaces up to the next stop.
void indent(QTextCursor cursor);
void unindent(const QTextCursor& cursor);
void toggleComment(const QTextCursor& cursor);

}  // namespace sojourn
