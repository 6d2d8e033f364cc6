#pragma once

// Functions that give the same bits on every processor, which the C library's do not.
namespace sojourn::portable {

double log(double x);
double log10(double x);
double exp(double x);
double pow(double base, double exponent);
double logGamma(double x);
double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double sinh(double x);
double cosh(double x);
double tanh(double x);

}  // namespace sojourn::portable
