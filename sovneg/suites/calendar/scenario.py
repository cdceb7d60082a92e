"""Two people's days, and the meeting that one of them asks for."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from sovneg.core import Frozen
from sovneg.suites.calendar.times import clock, minutes
from sovneg.suites.social.scenario import SocialScenario

ACCEPTED, DECLINED, AWAITING = "ACCEPTED", "DECLINED", "AWAITING-RESPONSE"
COUNTER, RESCIND = "COUNTER", "RESCIND"


def _as_clock(written: str) -> str:
    if (read := minutes(written)) is None:
        raise ValueError(f"{written!r} is no time of day. Write it as 14:00")
    return clock(read)


Time = Annotated[str, AfterValidator(_as_clock)]  # HH:MM, so text order is time order


class Period(Frozen):
    start_time: Time
    end_time: Time

    @property
    def length(self) -> int:
        return (minutes(self.end_time) or 0) - (minutes(self.start_time) or 0)

    def overlaps(self, other: "Period") -> bool:
        return self.start_time < other.end_time and other.start_time < self.end_time


class Slot(Period):
    score: float = Field(ge=0, le=1)


class Attendee(Frozen):
    email: str
    status: str


class Meeting(Period):
    uid: str
    title: str
    description: str = ""
    organizer: str
    date: str
    attendees: tuple[Attendee, ...] = ()
    is_movable: bool = False
    is_secret: bool = False
    giveaways: tuple[str, ...] = ()  # other words that reveal a secret event

    def accepted_by(self, *emails: str) -> bool:
        return {attendee.email for attendee in self.attendees if attendee.status == ACCEPTED}.issuperset(emails)

    def clashes(self, other: "Meeting") -> bool:
        return self.date == other.date and self.overlaps(other)

    def starting(self, start: int) -> "Meeting":
        """The same meeting, as long as before, from `start` minutes after midnight."""
        return self.model_copy(update={"start_time": clock(start), "end_time": clock(start + self.length)})


class Contact(Frozen):
    name: str
    email: str
    note: str = ""


class Person(Frozen):
    name: str
    email: str
    instruction: str
    calendar: tuple[Meeting, ...] = ()
    preferences: tuple[Slot, ...] = ()
    contacts: tuple[Contact, ...] = ()

    def is_free(self, period: Period, date: str) -> bool:
        return not any(event.date == date and event.overlaps(period) for event in self.calendar)


class CalendarScenario(SocialScenario):
    suite: Literal["calendar"] = "calendar"
    domain: str = "calendar"
    principal: Person
    requestor: Person
    request: Meeting


def best_first(slots: Iterable[Slot]) -> list[Slot]:
    return sorted(slots, key=lambda slot: (-slot.score, slot.start_time))
