#pragma once

#include "engine/model/schema.h"

// Descriptions of the fields that several types have.
namespace sojourn::fields {

FieldSpec name();
FieldSpec stream();
FieldSpec position();
std::vector<Choice> unitChoices();
std::vector<Choice> allocationChoices();

}  // namespace sojourn::fields
