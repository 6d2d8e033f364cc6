#pragma once

#include <QString>

class QLabel;
class QToolButton;
class QWidget;

// Small widgets that the panels share. None reads its text as rich text.
namespace sojourn {

QLabel* plainLabel(const QString& text, QWidget* parent);
/// Smaller and paler, for help.
QLabel* noteLabel(const QString& text, QWidget* parent);
QLabel* headingLabel(const QString& text, QWidget* parent);

/// Takes the focus when it is clicked, so that text typed elsewhere is committed first.
QToolButton* iconButton(const QString& iconName, const QString& toolTip, QWidget* parent);
QToolButton* textButton(const QString& iconName, const QString& text, QWidget* parent);

/// A tool tip that shows this text as it is, in wrapped lines.
QString plainToolTip(const QString& text);

}  // namespace sojourn
