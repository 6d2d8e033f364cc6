#pragma once

#include "engine/model/model.h"

namespace sojourn {

/// Puts an Entry into an empty submodel, and an Exit that it leads to.
void addStarterPorts(Model& model, ObjectId submodel);

/// Gives each use one row of `exits` for each exit port of its submodel. Other rows go only if the ports are not those
/// that the use had `before`. A use that has changed its submodel keeps its connectors in their order, and loses the
/// old one's parameters and entry port.
void followExitPorts(const Model& before, Model& model);

/// Moves nodes of one flowchart into a new submodel, and puts a use of it in their place, with the same connections.
/// Whatever named them from outside then names the use's copies. Ports, init and endSim stay where they are. Returns
/// the use, or None if there is no module to move.
ObjectId makeSubmodel(Model& model, const std::vector<ObjectId>& nodes);

}  // namespace sojourn
