#include "editor/document/changes.h"

#include <algorithm>

namespace sojourn {
namespace {

std::optional<Change::Side> sideOf(const Model& model, ObjectId id) {
    const Object* object = model.find(id);
    return object != nullptr ? std::optional(Change::Side{*object, model.indexOf(id)}) : std::nullopt;
}

}  // namespace

// Removals and insertions are each listed by rising index, which applyChanges relies on.
Changes changesBetween(const Model& before, const Model& after) {
    Changes changes;
    for (std::size_t slot = 0; slot < kKindCount; ++slot) {
        const auto kind = static_cast<Kind>(slot);
        for (const Object& old : before.objects(kind)) {
            if (const Object* now = after.find(old.id); now == nullptr || *now != old) {
                changes.push_back({sideOf(before, old.id), sideOf(after, old.id)});
            }
        }
        for (const Object& now : after.objects(kind)) {
            if (before.find(now.id) == nullptr) {
                changes.push_back({std::nullopt, sideOf(after, now.id)});
            }
        }
    }
    return changes;
}

Changes inverted(Changes changes) {
    for (Change& change : changes) {
        std::swap(change.before, change.after);
    }
    return changes;
}

void applyChanges(const Changes& changes, Model& model) {
    std::for_each(changes.rbegin(), changes.rend(), [&](const Change& change) {
        if (change.before && !change.after) {
            model.remove(change.before->object.id);
        }
    });
    for (const Change& change : changes) {
        if (change.after && change.before) {
            model.setFields(change.after->object.id, change.after->object.fields);
        } else if (change.after) {
            model.insert(change.after->object, change.after->index);
        }
    }
}

bool mergeChanges(Changes& earlier, const Changes& later) {
    const auto alterSameObject = [](const Change& a, const Change& b) {
        return a.before && a.after && b.before && b.after && a.after->object.id == b.after->object.id;
    };
    if (!std::ranges::equal(earlier, later, alterSameObject)) {
        return false;
    }
    for (std::size_t i = 0; i < earlier.size(); ++i) {
        earlier[i].after = later[i].after;
    }
    return true;
}

}  // namespace sojourn
