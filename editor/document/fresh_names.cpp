#include "editor/document/fresh_names.h"

#include "engine/model/names.h"

#include <QRegularExpression>

namespace sojourn {

QString numbered(Kind kind, const QString& stem, qint64 number) {
    return stem + (kind == Kind::Method ? "" : " ") + QString::number(number);
}

void FreshNames::avoid(const Model& model) {
    for (const Kind kind : kListedKinds) {
        for (const Object& object : model.objects(kind)) {
            taken_[static_cast<std::size_t>(kind)] << foldName(object.name()) << foldName(object.streamKey());
        }
    }
}

bool FreshNames::isTaken(Kind kind, const QString& name) const {
    return taken_[static_cast<std::size_t>(kind)].contains(foldName(name));
}

QString FreshNames::take(Kind kind, const QString& wish) {
    static const QRegularExpression kNumberAtEnd(" \\d+$");
    static const QRegularExpression kDigitsAtEnd(R"((?<=\D)\d+$)");
    const QString stem = QString(wish).remove(kind == Kind::Method ? kDigitsAtEnd : kNumberAtEnd);
    QString name = wish;
    while (isTaken(kind, name)) {
        qint64& number = lastNumbers_[stem];
        number = std::max<qint64>(number, 1) + 1;
        name = numbered(kind, stem, number);
    }
    taken_[static_cast<std::size_t>(kind)].insert(foldName(name));
    return name;
}

}  // namespace sojourn
