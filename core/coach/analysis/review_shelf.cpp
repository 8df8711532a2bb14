#include "coach/analysis/review_shelf.hpp"

namespace twenty48 {

void ReviewShelf::add(Replay replay, ReviewSource source) {
    const auto earlier = std::ranges::find_if(kept_, [&](const Reviewer& kept) { return kept.isStartOf(replay); });
    if (earlier != kept_.end() && earlier->review().replay().steps.size() == replay.steps.size()) {
        bringToFront(earlier->id());
        return;
    }
    Reviewer added(++lastId_, std::move(replay), source);
    if (earlier != kept_.end()) {
        added.inherit(*earlier);
        kept_.erase(earlier);
    }
    kept_.insert(kept_.begin(), std::move(added));
    if (kept_.size() > mostKept) {
        dropOne();
    }
}

bool ReviewShelf::bringToFront(std::uint32_t id) {
    const auto found = std::ranges::find(kept_, id, &Reviewer::id);
    if (found == kept_.end()) {
        return false;
    }
    std::rotate(kept_.begin(), found, std::next(found));
    return true;
}

// The oldest goes, unless it is the only game that is not practice.
void ReviewShelf::dropOne() {
    const auto real =
        std::ranges::find_if(kept_, [](const Reviewer& kept) { return !kept.review().replay().practice; });
    const auto oldest = std::prev(kept_.end());
    kept_.erase(real == oldest ? std::prev(oldest) : oldest);
}

} // namespace twenty48
