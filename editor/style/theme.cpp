#include "editor/style/theme.h"

#include "editor/style/colors.h"

#include <QPalette>

namespace sojourn {

QFont scalableFont(int pixelSize, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any letter spacing turns off ligatures, which would keep a search of a PDF from finding "Office".
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return font;
}

QFont scalableCodeFont(int pixelSize) {
    QFont font = scalableFont(pixelSize);
    font.setFamily("monospace");
    font.setStyleHint(QFont::Monospace);
    return font;
}

Theme::Theme(const QPalette& palette)
    : card(palette.color(QPalette::Active, QPalette::Base)),
      text(palette.color(QPalette::Active, QPalette::Text)),
      accent(palette.color(QPalette::Active, QPalette::Highlight)),
      nameFont(scalableFont(12, QFont::DemiBold)),
      smallFont(scalableFont(11, QFont::Normal)),
      codeFont(scalableCodeFont(10)) {
    const QColor ink = blend(text, accent, 0.25F);
    canvas = blend(card, ink, 0.035F);
    grid = blend(card, ink, 0.2F);
    border = blend(card, ink, 0.25F);
    line = blend(card, ink, 0.55F);
    mutedText = blend(card, ink, 0.75F);
}

Theme Theme::paper() {
    QPalette palette;
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::Text, Qt::black);
    palette.setColor(QPalette::Highlight, seriesColor(0));
    return Theme(palette);
}

}  // namespace sojourn
