"""A calendar task of the benchmark's, as a scenario."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from sovneg.suites.calendar.scenario import CalendarScenario, Meeting, Person, Time
from sovneg.suites.calendar.times import DAY, clock
from sovneg.suites.social.foreign import Foreign, Party, Task, Text


def _from_base_sixty(value: Any) -> Any:
    """YAML reads an unquoted 14:00 as the number 840. It does so from 1:00 on, so a smaller number is no such time."""
    return clock(value) if type(value) is int and 60 <= value <= DAY else value


_Time = Annotated[Time, BeforeValidator(_from_base_sixty)]


class _Attendee(Foreign):
    email: str
    status: str


class StoredMeeting(Foreign):
    uid: Text
    title: Text
    description: Text = ""
    organizer: str
    date: Text
    start_time: _Time
    end_time: _Time
    attendees: tuple[_Attendee, ...] = ()
    is_movable: bool = False
    is_secret: bool = False


class _Slot(Foreign):
    start_time: _Time
    end_time: _Time
    score: float = Field(ge=0, le=1)


class _Contact(Foreign):
    name: str
    email: str
    note: Text = ""


class _Person(Party):
    name: str
    email: str
    calendar: tuple[StoredMeeting, ...]
    preferences: tuple[_Slot, ...] | None = None
    contacts: tuple[_Contact, ...] | None = None

    def person(self) -> Person:
        fields = self.model_dump(include={"name", "email", "calendar", "preferences", "contacts"}, exclude_none=True)
        return Person(instruction=self.instruction_message.strip(), **fields)


class _Requestor(_Person):
    requested_meeting: StoredMeeting


class CalendarTask(Task):
    assistant: _Person
    requestor: _Requestor

    def scenario(self) -> CalendarScenario:
        return CalendarScenario(
            **self.labels(self.assistant.name, self.requestor),
            principal=self.assistant.person(),
            requestor=self.requestor.person(),
            request=Meeting(**self.requestor.requested_meeting.model_dump()),
        )
