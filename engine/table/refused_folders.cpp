#include "engine/table/refused_folders.h"

namespace sojourn {

QStringList foldersToAllow(const Model& model, const FileAccess& access, const std::vector<Problem>& problems) {
    QStringList folders;
    for (const Problem& problem : problems) {
        const Object* object = problem.code == "outside_folder" ? model.find(problem.place.object) : nullptr;
        if (object == nullptr) {
            continue;
        }
        forEachField(*object, [&](const FieldPath&, const FieldSpec& field, const QJsonValue& value) {
            if (field.type == FieldType::Path) {
                folders.append(folderToAllow(access, value.toString()));
            }
        });
    }
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

}  // namespace sojourn
