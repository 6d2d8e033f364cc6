#include "engine/random/portable_math.h"

#include <sleef.h>

// SLEEF's "cinz" functions are those that it keeps identical across instruction sets.
namespace sojourn::portable {

double log(double x) {
    return Sleef_cinz_logd1_u10purec(x);
}

double log10(double x) {
    return Sleef_cinz_log10d1_u10purec(x);
}

double exp(double x) {
    return Sleef_cinz_expd1_u10purec(x);
}

double pow(double base, double exponent) {
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

double logGamma(double x) {
    return Sleef_cinz_lgammad1_u10purec(x);
}

double sin(double x) {
    return Sleef_cinz_sind1_u10purec(x);
}

double cos(double x) {
    return Sleef_cinz_cosd1_u10purec(x);
}

double tan(double x) {
    return Sleef_cinz_tand1_u10purec(x);
}

double asin(double x) {
    return Sleef_cinz_asind1_u10purec(x);
}

double acos(double x) {
    return Sleef_cinz_acosd1_u10purec(x);
}

double atan(double x) {
    return Sleef_cinz_atand1_u10purec(x);
}

double sinh(double x) {
    return Sleef_cinz_sinhd1_u10purec(x);
}

double cosh(double x) {
    return Sleef_cinz_coshd1_u10purec(x);
}

double tanh(double x) {
    return Sleef_cinz_tanhd1_u10purec(x);
}

}  // namespace sojourn::portable
