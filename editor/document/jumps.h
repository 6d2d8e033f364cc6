#pragma once

#include "engine/model/model.h"

#include <map>

namespace sojourn {

/// Whether the module sends entities on without a connector: a Route, PickStation, Go to Label or Go to Entry.
bool jumps(const Object& module);
/// A Station or a Label.
bool isJumpTarget(const Object& module);

/// Where modules may jump to, as far as the model says without a run. The model must not change while this lives.
class Jumps {
public:
    explicit Jumps(const Model& model) : model_(model) {}

    /// Only modules of the same flowchart. A use of a submodel stands for whatever is inside it.
    std::vector<ObjectId> from(const Object& module);

private:
    enum class Reach { Sequences, Anywhere };

    std::vector<ObjectId> shownIn(ObjectId scope, const QStringList& names) const;
    const std::vector<ObjectId>& stations(ObjectId scope, Reach reach);
    /// Nothing if a file holds some of the steps.
    std::optional<QStringList> stationsOfSequences() const;
    QStringList allStations() const;

    const Model& model_;
    std::map<std::pair<ObjectId, Reach>, std::vector<ObjectId>> stations_;
};

}  // namespace sojourn
