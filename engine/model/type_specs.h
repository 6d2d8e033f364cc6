#pragma once

#include "engine/model/schema.h"

// The descriptions of the types, by subject. specOf and moduleSpecs gather them.
namespace sojourn::specs {

TypeSpec resource();
TypeSpec set();
TypeSpec stateSet();
TypeSpec schedule();
TypeSpec failure();
TypeSpec queue();
TypeSpec sequence();
TypeSpec table();
TypeSpec statistic();
TypeSpec submodel();

TypeSpec seize();
TypeSpec release();
TypeSpec process();
std::vector<TypeSpec> waitingModules();
std::vector<TypeSpec> groupingModules();
std::vector<TypeSpec> routingModules();
std::vector<TypeSpec> dataModules();
std::vector<TypeSpec> submodelModules();

}  // namespace sojourn::specs
