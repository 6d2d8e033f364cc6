#include "engine/model/message.h"

#include <QCoreApplication>

namespace sojourn {

Message::Message(double number) : verbatim_(QString::number(number, 'g', 12)) {}

QString Message::render(bool translate) const {
    if (pattern_ == nullptr) {
        return verbatim_;
    }
    const QString pattern = translate ? QCoreApplication::translate("Engine", pattern_) : QString(pattern_);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int marker = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (marker >= 1 && marker <= std::ssize(arguments_)) {
            text += arguments_[marker - 1].render(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

}  // namespace sojourn
