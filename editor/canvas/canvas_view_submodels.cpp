// The members of CanvasView that go from one flowchart to another, and that make submodels.
#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "editor/canvas/scope_bar.h"
#include "editor/document/document.h"
#include "editor/document/submodel_edits.h"

#include <algorithm>

namespace sojourn {

bool CanvasView::canOpen(ObjectId node) const {
    const FlowchartNode* use = scene_->flowchart().node(node);
    return use != nullptr && submodelUsedBy(document_.model(), use->object) != ObjectId::None;
}

void CanvasView::openUse(ObjectId use) {
    if (!canOpen(use)) {
        return;
    }
    ModelScope inner = document_.scope();
    inner.submodel = submodelUsedBy(document_.model(), *document_.model().find(use));
    inner.uses.push_back(use);
    goTo(inner);
}

void CanvasView::leaveSubmodel() {
    if (ModelScope outer = document_.scope(); !outer.uses.empty()) {
        outer.submodel = scopeOf(document_.model(), *document_.model().find(outer.uses.back()));
        outer.uses.pop_back();
        goTo(outer);
    } else if (outer.submodel != ObjectId::None) {
        goTo({});
    }
}

// On the way out, the use that was left is selected. Otherwise it is the submodel, so that the form shows it.
void CanvasView::goTo(const ModelScope& scope) {
    const std::vector<ObjectId> before = document_.scope().uses;
    document_.setScope(scope);
    const auto left = std::ranges::find_if(before, [this](ObjectId use) { return scene_->flowchart().node(use); });
    document_.select({left != before.end() ? *left : scope.submodel});
    setFocus();
}

void CanvasView::newSubmodel() {
    goTo({document_.add(specOf(Kind::Submodel))});
}

bool CanvasView::canMakeSubmodel() const {
    return std::ranges::any_of(scene_->selectedNodes(), [this](ObjectId id) {
        const Object& node = scene_->flowchart().node(id)->object;
        return node.kind == Kind::Module && !isPort(node.spec());
    });
}

void CanvasView::makeSubmodel() {
    if (canMakeSubmodel()) {
        ObjectId use = ObjectId::None;
        document_.edit(tr("Make submodel"),
                       [&](Model& model) { use = sojourn::makeSubmodel(model, scene_->selectedNodes()); });
        document_.select({use});
    }
}

void CanvasView::followScope() {
    cancelTool();
    const ObjectId left = std::exchange(shownSubmodel_, document_.scope().submodel);
    if (left == shownSubmodel_) {
        return;
    }
    if (!keepsOverview_) {
        viewpoints_[left] = {visibleArea(), zoom()};
    }
    const auto known = viewpoints_.extract(shownSubmodel_);
    keepsOverview_ = known.empty();
    if (keepsOverview_) {
        showOverview();
    } else {
        fit(known.mapped().area, known.mapped().zoom, known.mapped().zoom);
    }
}

void CanvasView::placeScopeBar() {
    const bool isNeeded = !document_.model().objects(Kind::Submodel).empty();
    const int height = isNeeded ? scopeBar_->sizeHint().height() : 0;
    scopeBar_->setVisible(isNeeded);
    scopeBar_->setGeometry(0, 0, width(), height);
    if (viewportMargins().top() != height) {
        setViewportMargins(0, height, 0, 0);
    }
}

}  // namespace sojourn
