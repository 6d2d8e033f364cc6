#pragma once

#include "editor/document/document.h"
#include "editor/document/edits.h"
#include "editor/document/excerpt.h"
#include "editor/document/submodel_edits.h"
#include "engine/file/model_file.h"
#include "tests/support/editor_models.h"

#include <QJsonArray>
#include <QRandomGenerator>

// Edits of a document with no canvas. They are inline, because the support library does not link the editor.
namespace sojourn::testing {

inline std::vector<ObjectId> paste(Document& into, const Model& from, const std::vector<ObjectId>& nodes) {
    Positions positions;
    for (const ObjectId id : nodes) {
        positions[id] = {};
    }
    const Model excerpt = parseModel(modelText(excerptOf(from, positions)));
    std::vector<ObjectId> pasted;
    into.edit("Paste", [&](Model& model) {
        pasted = insertExcerpt(
            model, excerpt, [](const QRectF& block) { return block.bottomLeft(); }, into.scope().submodel);
    });
    return pasted;
}

inline void editAtRandom(Document& document, QRandomGenerator& random) {
    const auto anyOf = [&](const auto& list) { return list.data() + random.bounded(int(list.size())); };
    const auto any = [&](Kind kind) {
        const std::vector<Object>& objects = document.model().objects(kind);
        return objects.empty() ? ObjectId::None : anyOf(objects)->id;
    };
    const ObjectId module = any(Kind::Module);
    const Kind kind = *anyOf(kListedKinds);
    switch (module == ObjectId::None ? 0 : random.bounded(11)) {
    case 0:
        document.add(kind == Kind::Module || random.bounded(2) == 0 ? *anyOf(moduleSpecs()) : specOf(kind));
        break;
    case 1:
        document.remove({any(kind), module, any(Kind::Module)});
        break;
    case 2:
        document.setValue(any(kind == Kind::Queue ? Kind::Module : kind), {"name"},
                          QString("Name %1").arg(random.generate64()));
        break;
    case 3:
        document.setValue(module, {"resources", random.bounded(2), "quantity"}, random.bounded(3));
        break;
    case 4:
        document.edit("Connect", [&](Model& model) { connectExit(model, {module, 0}, any(Kind::Module)); });
        break;
    case 5:
        document.edit("Tidy", [](Model& model) { moveNodes(model, tidyPositions(model)); });
        break;
    case 6:
        document.setValue(any(Kind::Method), {"source"}, QJsonArray{"seize Till", "Restock(Stock)"});
        break;
    case 7:
        paste(document, shop(), {named(shop(), "Shop").id, named(shop(), "Open", Kind::Method).id});
        break;
    case 8:
        document.edit("Make submodel", [&](Model& model) { makeSubmodel(model, {module}); });
        break;
    case 9:
        document.setScope({any(Kind::Submodel)});
        break;
    default:
        paste(document, document.model(), {module, any(Kind::Module)});
    }
}

}  // namespace sojourn::testing
