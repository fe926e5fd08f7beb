"""Answering the questions that need a search."""

from random import Random

import msgspec

from sheepshead.analysis.coach import advise
from sheepshead.analysis.review import review
from sheepshead.hand.view import SeatView
from sheepshead.records.record import Record
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service


def give_hint(service: Service, lease: Lease, id: str) -> None:
    """The question is one seat's view, so the coach can know no more than the player."""
    if question := service.analyses.open_question(lease.subject):
        advice = advise(msgspec.json.decode(question, type=SeatView), Random(id))
        service.analyses.answer("hint", lease.subject, msgspec.json.encode(advice))


def write_review(service: Service, lease: Lease, id: str) -> None:
    if question := service.analyses.open_question(lease.subject):
        written = review(msgspec.json.decode(question, type=Record))
        service.analyses.answer("review", lease.subject, msgspec.json.encode(written))
