#include "engine/statistics/batches.h"

#include <numeric>

namespace sojourn {

void Batches::close(double total) {
    constexpr std::size_t kFewest = 20;
    totals_.push_back(total);
    if (totals_.size() == 2 * kFewest) {
        for (std::size_t i = 0; i < kFewest; ++i) {
            totals_[i] = totals_[2 * i + 1];
        }
        totals_.resize(kFewest);
        size_ *= 2;
    }
}

std::vector<double> Batches::means() const {
    std::vector<double> means(totals_.size());
    std::adjacent_difference(totals_.begin(), totals_.end(), means.begin());
    for (double& mean : means) {
        mean /= size_;
    }
    return means;
}

}  // namespace sojourn
