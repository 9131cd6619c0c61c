"""Whose progress a browser holds, as it is lent to another learner and handed back."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from tutorial.store.database import transaction
from tutorial.store.device_links import ensure_link
from tutorial.store.merging import merge_learners
from tutorial.store.personal_data import has_progress

# They are kept in a cookie, which holds about 4 KB.
_MAX_SET_ASIDE = 50


class Device(NamedTuple):
    """A guest is a learner whose private link took the place of another's progress."""

    set_aside: list[str]  # the links of those who had this browser before, the latest first
    guests: list[str]  # which of those were guests
    has_guest: bool

    def forgets_learner_for(self, token: str) -> bool:
        return self.has_guest and token in self.set_aside


def merge_into(store: Session, learner: str | None, owner: str) -> None:
    """The browser's own progress joins that of a link's owner, for good."""
    if learner:
        with transaction(store):
            merge_learners(store, learner, owner)


def hand_over(store: Session, device: Device, learner: str | None, token: str) -> Device:
    """The browser once `learner` has used the link. Going back drops every guest who came since."""
    kept, guests = device.set_aside, device.guests
    if goes_back := token in kept:
        place = kept.index(token)
        kept = [each for each in kept[:place] if each not in guests] + kept[place + 1 :]
    if learner and not device.forgets_learner_for(token) and has_progress(store, learner):
        with transaction(store):
            link = ensure_link(store, learner)
        kept = [link, *kept][:_MAX_SET_ASIDE]
        guests = [link, *guests] if device.has_guest else guests
    has_guest = token in guests if goes_back else bool(kept)
    return Device(kept, [each for each in kept if each in guests], has_guest)
