#include "engine/model/submodels.h"

#include "engine/model/names.h"

#include <QJsonArray>

#include <map>

namespace sojourn {
namespace {

class Copier {
public:
    explicit Copier(CopiedSubmodels& result) : result_(result), model_(result.model) {
        for (const Kind kind : kListedKinds) {
            for (const Object& object : model_.objects(kind)) {
                const QString scope =
                    kind == Kind::Queue ? scopeOfName(model_, kind, object.name()) : foldName(submodelOf(object));
                scopes_[scope].contents.push_back({object.id, object.id, {object.id}});
            }
        }
    }

    /// False if it is being completed already, or lies too deep.
    bool complete(const QString& name, int depth = 0) {
        constexpr int kDeepest = 100;
        Scope& scope = scopes_[name];
        if (scope.isOpen || scope.isComplete || depth > kDeepest) {
            return scope.isComplete;
        }
        scope.isOpen = true;
        const std::size_t own = scope.contents.size();
        for (std::size_t i = 0; i < own; ++i) {
            const Object use = *model_.find(scope.contents[i].id);
            const QString used = use.kind == Kind::Module && use.type() == "submodel"
                                     ? foldName(use.fields.value(u"submodel").toString())
                                     : QString();
            if (used.isEmpty()) {
                continue;
            }
            if (!complete(used, depth + 1)) {
                result_.circularUses.push_back(use.id);
            } else if (result_.copies.size() + scopes_[used].contents.size() > CopiedSubmodels::kMostCopies) {
                result_.tooManyAt = use.id;
            } else {
                for (const CopiedSubmodels::Copy& inner : scopes_[used].contents) {
                    scope.contents.push_back(copy(inner, use, used));
                }
            }
        }
        scope.isOpen = false;
        return scope.isComplete = true;
    }

private:
    struct Scope {
        std::vector<CopiedSubmodels::Copy> contents;
        bool isOpen = false;
        bool isComplete = false;
    };

    QJsonValue redirected(const QJsonValue& value, Kind kind, const Object& use, const QString& scope) const {
        if (!value.isArray()) {
            return value.isString() && scopeOfName(model_, kind, value.toString()) == scope
                       ? copyName(use.name(), value.toString())
                       : value;
        }
        QJsonArray names;
        for (const auto& name : value.toArray()) {
            names.append(redirected(name, kind, use, scope));
        }
        return names;
    }

    CopiedSubmodels::Copy copy(const CopiedSubmodels::Copy& inner, const Object& use, const QString& scope) {
        const Object original = *model_.find(inner.id);
        QJsonObject fields = original.fields;
        forEachField(original, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
            if (field.type == FieldType::Exit || field.type == FieldType::Reference ||
                field.type == FieldType::References) {
                fields = withValueAt(fields, path, redirected(value, field.refersTo, use, scope));
            }
        });
        if (const QJsonValue statistic = fields.value(u"statistic"); isNamedAfterRecord(model_, statistic.toString())) {
            fields.insert("statistic", redirected(statistic, Kind::Module, use, scope));
        }
        fields.insert("name", copyName(use.name(), original.name()));
        fields.insert("in", use.fields.value(u"in"));
        if (original.uses("stream")) {
            fields.insert("stream", use.streamKey() + '/' + original.streamKey());
        }
        CopiedSubmodels::Copy copy = {model_.append(original.kind, fields), inner.id, inner.chain};
        copy.chain.insert(copy.chain.begin(), use.id);
        return result_.copies.emplace_back(std::move(copy));
    }

    CopiedSubmodels& result_;
    Model& model_;
    std::map<QString, Scope> scopes_;
};

}  // namespace

QString scopeOfName(const Model& model, Kind kind, const QString& name) {
    const Object* object = model.find(kind, name);
    if (kind == Kind::Queue && (object == nullptr || submodelOf(*object).isEmpty()) &&
        name.endsWith(".Queue", Qt::CaseInsensitive)) {
        const QString owner = name.left(name.lastIndexOf('.'));
        object = model.find(Kind::Module, owner) != nullptr ? model.find(Kind::Module, owner)
                                                            : model.find(Kind::Method, owner);
    }
    return object != nullptr ? foldName(submodelOf(*object)) : QString();
}

CopiedSubmodels::CopiedSubmodels(const Model& source) : model(source) {
    if (source.objects(Kind::Submodel).empty()) {
        return;
    }
    Copier copier(*this);
    copier.complete({});
    for (const Object& submodel : source.objects(Kind::Submodel)) {
        copier.complete(foldName(submodel.name()));
    }
}

bool isNamedAfterRecord(const Model& model, const QString& statistic) {
    const Object* module = model.find(Kind::Module, statistic);
    return module != nullptr && module->uses("statistic") && !module->fields.contains(u"statistic");
}

QString copyName(const QString& use, const QString& name) {
    return use + '.' + name;
}

std::vector<CopyRenaming> copyRenamings(const Model& model, const Object& renamed, const QString& newName) {
    const CopiedSubmodels copied(model);
    std::vector<CopyRenaming> renamings;
    for (const CopiedSubmodels::Copy& copy : copied.copies) {
        if (std::ranges::find(copy.chain, renamed.id) == copy.chain.end()) {
            continue;
        }
        QString name;
        for (const ObjectId id : copy.chain) {
            const QString part = id == renamed.id ? newName : model.find(id)->name();
            name = name.isEmpty() ? part : copyName(name, part);
        }
        const Object& object = *copied.model.find(copy.id);
        renamings.push_back({object.kind, object.name(), name});
        if (object.kind == Kind::Module || object.kind == Kind::Method) {
            renamings.push_back({Kind::Queue, object.name() + ".Queue", name + ".Queue"});
        }
    }
    return renamings;
}

}  // namespace sojourn
