#include "editor/animation/scope_view.h"

#include "editor/document/scopes.h"
#include "editor/flowchart/flowchart.h"

namespace sojourn {
namespace {

class ScopeView {
public:
    ScopeView(const Flowchart& flowchart, const QString& instance) : flowchart_(flowchart), instance_(instance) {
        for (const FlowchartNode& node : flowchart.nodes()) {
            if (isUse(node.object)) {
                uses_.insert(keyOf(node.object.name()), node.id());
            }
        }
    }

    /// The node that shows this copy of an object, if one does.
    ObjectId nodeFor(ObjectId id, const QString& instance) const {
        if (instance == instance_) {
            return flowchart_.node(id) != nullptr ? id : ObjectId::None;
        }
        for (qsizetype end = instance.size(); end > 0; end = instance.lastIndexOf('.', end - 1)) {
            if (const auto use = uses_.find(instance.left(end)); use != uses_.end()) {
                return *use;
            }
        }
        return ObjectId::None;
    }

    std::vector<Snapshot::Move> moves(std::vector<Snapshot::Move> all) const {
        for (Snapshot::Move& move : all) {
            // A Go to Entry leads to a port, which is seen as the use that it is in.
            if (const FlowchartNode* from = flowchart_.node(move.from); from != nullptr && from->hasJumpMark) {
                move.to = uses_.value(keyOf(from->object.fields.value(u"into").toString()), move.to);
            }
        }
        std::erase_if(all, [this](const Snapshot::Move& move) {
            return move.instance != instance_ || flowchart_.node(move.from) == nullptr ||
                   flowchart_.node(move.to) == nullptr;
        });
        return all;
    }

    std::vector<Snapshot::Travel> travels(std::vector<Snapshot::Travel> all) const {
        for (Snapshot::Travel& travel : all) {
            travel.from = nodeFor(travel.from, travel.fromInstance);
            travel.to = nodeFor(travel.to, travel.toInstance);
        }
        std::erase_if(all, [](const Snapshot::Travel& travel) {
            return travel.from == ObjectId::None || travel.to == ObjectId::None || travel.from == travel.to;
        });
        return all;
    }

    /// One entry for each node: its own, or the sum of those inside it.
    template <typename Entry>
    std::vector<Entry> totals(const std::vector<Entry>& all) const {
        std::map<ObjectId, Entry> byNode;
        for (const Entry& entry : all) {
            if (const ObjectId node = nodeFor(entry.id, entry.instance); node == entry.id) {
                byNode.emplace(node, entry);
            } else if (node != ObjectId::None) {
                add(byNode.try_emplace(node, Entry{.id = node}).first->second, entry);
            }
        }
        std::vector<Entry> shown;
        shown.reserve(byNode.size());
        for (auto& [node, entry] : byNode) {
            shown.push_back(std::move(entry));
        }
        return shown;
    }

private:
    QString keyOf(const QString& use) const { return instance_.isEmpty() ? use : instance_ + '.' + use; }

    static void add(Snapshot::Module& total, const Snapshot::Module& inner) {
        total.waiting += inner.waiting;
        total.delayed += inner.delayed;
        total.interrupted += inner.interrupted;
        total.waitingTypes.insert(total.waitingTypes.end(), inner.waitingTypes.begin(), inner.waitingTypes.end());
    }

    static void add(Snapshot::Resource& total, const Snapshot::Resource& inner) { total.failed += inner.failed; }

    const Flowchart& flowchart_;
    QString instance_;
    QHash<QString, ObjectId> uses_;  ///< By the name of their instance.
};

}  // namespace

Snapshot seenOn(const Flowchart& flowchart, const QString& instance, const Snapshot& snapshot) {
    const ScopeView view(flowchart, instance);
    return {.moves = view.moves(snapshot.moves),
            .travels = view.travels(snapshot.travels),
            .modules = view.totals(snapshot.modules),
            .resources = view.totals(snapshot.resources)};
}

}  // namespace sojourn
