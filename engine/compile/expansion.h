#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"

namespace sojourn {

/// A model in which each use of a submodel has its own copy of the contents, and the originals are gone.
class Expansion {
public:
    explicit Expansion(const Model& source);

    const Model& model() const { return flat_ ? *flat_ : source_; }
    /// Of the submodels as they are drawn.
    const std::vector<Problem>& problems() const { return problems_; }

    ObjectId originalOf(ObjectId id) const;
    /// The name of the use that it is a copy for; empty if it is none.
    QString instanceOf(ObjectId id) const;
    /// Points a place in a copy to what the user can edit.
    void trace(Place& place) const;

private:
    struct Origin {
        ObjectId original = ObjectId::None;
        QString instance;
        ObjectId use = ObjectId::None;  ///< That gives a parameter its value, in this row of its arguments.
        int argument = 0;
    };

    const Model& source_;
    std::optional<Model> flat_;
    std::unordered_map<ObjectId, Origin> origins_;
    std::vector<Problem> problems_;
};

}  // namespace sojourn
