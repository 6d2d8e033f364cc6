// The members of CanvasView that build its menus.
#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "editor/canvas/scope_bar.h"
#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "editor/tools/place_tool.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace sojourn {
namespace {

QMenu* passingMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

/// Those that can be used in the scope without coming to be inside themselves.
std::vector<Object> usableSubmodels(const Document& document) {
    std::vector<Object> submodels = document.model().objects(Kind::Submodel);
    std::erase_if(submodels, [&](const Object& submodel) {
        return submodel.name().isEmpty() ||
               submodelsWithin(document.model(), submodel.id).contains(document.scope().submodel);
    });
    return submodels;
}

}  // namespace

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    const Pointer pointer = pointerAt(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse) {
        selectUnder(*scene_, pointer);
    }
    QMenu* menu = passingMenu(this);
    if (const std::vector<ObjectId> nodes = scene_->selectedNodes(); !nodes.empty()) {
        offerForNodes(*menu, nodes);
    } else if (scene_->selectedConnector()) {
        menu->addAction(tr("&Disconnect"), this, &CanvasView::deleteSelection);
    } else {
        offerTypes(*menu->addMenu(tr("&Add")), pointer.position);
        menu->addAction(tr("&Paste"), this, [this, point = pointer.position] { pasteNear(point); })
            ->setEnabled(excerptOnClipboard().has_value());
        menu->addAction(tr("&Select All"), this, &CanvasView::selectAll);
        menu->addSeparator();
        menu->addAction(tr("&Tidy Layout"), this, &CanvasView::tidyLayout);
        menu->addAction(tr("Zoom to &Fit"), this, &CanvasView::zoomToFit);
        if (document_.scope().submodel != ObjectId::None) {
            menu->addSeparator();
            menu->addAction(tr("Add Pa&rameter"), this, [this] {
                Q_EMIT editRequested(document_.add(specOf(Kind::Expression), {{"name", tr("Parameter 1")}}));
            });
            menu->addAction(tr("&Leave Submodel"), this, &CanvasView::leaveSubmodel);
        }
    }
    menu->popup(event->globalPos());
}

void CanvasView::offerForNodes(QMenu& menu, const std::vector<ObjectId>& nodes) {
    const ObjectId first = nodes.front();
    if (nodes.size() == 1 && canOpen(first)) {
        menu.addAction(tr("&Open Submodel"), this, [this, first] { openUse(first); });
    }
    menu.addAction(tr("&Edit"), this, [this, first] { Q_EMIT editRequested(first); })->setEnabled(nodes.size() == 1);
    menu.addSeparator();
    menu.addAction(tr("Cu&t"), this, &CanvasView::cut);
    menu.addAction(tr("&Copy"), this, &CanvasView::copy);
    menu.addAction(tr("&Delete"), this, &CanvasView::deleteSelection);
    menu.addSeparator();
    menu.addAction(tr("&Make Submodel"), this, &CanvasView::makeSubmodel)->setEnabled(canMakeSubmodel());
}

void CanvasView::offerTypes(QMenu& menu, QPointF point) {
    std::map<ModuleFamily, QMenu*> families = {{ModuleFamily::Basic, &menu}};
    for (const TypeSpec* type : placeableTypes()) {
        QMenu*& family = families[type->family];
        if (family == nullptr) {
            family = menu.addMenu(familyLabel(type->family).translated());
        }
        if (type == moduleSpec("submodel")) {
            offerSubmodels(*family, point);
            family->addSeparator();
        } else if (!isPort(*type) || document_.scope().submodel != ObjectId::None) {
            family->addAction(iconFor(*type), type->label.translated(), this,
                              [this, type, point] { addNear(*type, point); });
        }
    }
}

void CanvasView::offerSubmodels(QMenu& menu, QPointF point) {
    const TypeSpec& type = *moduleSpec("submodel");
    for (const Object& submodel : usableSubmodels(document_)) {
        const QString name = submodel.name();
        const QJsonObject fields = {{"submodel", name}, {"name", name.back().isDigit() ? name : name + " 1"}};
        menu.addAction(iconFor(type), tr("Use of %1").arg(literalActionText(name)), this,
                       [this, &type, point, fields] { addNear(type, point, fields); });
    }
    menu.addAction(icon("plus-lg"), tr("&New submodel"), this, [this, &type, point] { addNear(type, point); });
}

bool CanvasView::askWhichSubmodel(const TypeSpec& type, QPointF wish) {
    if (&type != moduleSpec("submodel") || usableSubmodels(document_).empty()) {
        return false;
    }
    QMenu* menu = passingMenu(this);
    offerSubmodels(*menu, wish);
    menu->setActiveAction(menu->actions().front());
    menu->popup(viewport()->mapToGlobal(mapFromScene(wish)));
    return true;
}

}  // namespace sojourn
