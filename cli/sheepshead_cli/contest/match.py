"""Sharing a match's deals among processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from itertools import cycle
from multiprocessing.process import BaseProcess

from msgspec import Struct, json

from sheepshead.arena import DealScore, play_deal
from sheepshead.bots import Bot
from sheepshead.records.record import Record
from sheepshead.rules import Rules
from sheepshead_cli.contest.entrants import entrant
from sheepshead_cli.contest.program import BotFault, end_family_on_windows

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection


class Match(Struct, frozen=True):
    rules: Rules
    bot: str
    field: str
    deals: int
    seed: int
    timeout: float
    recorded: bool = False


class PlayedDeal(Struct, frozen=True):
    score: DealScore
    records: bytes  # JSON Lines, if the match is recorded


def play_match(match: Match, jobs: int) -> Generator[PlayedDeal, None, None]:
    """Each deal, in order. Closing the generator stops every process.

    A worker that gets ahead waits at its full pipe, so deals never pile up in memory.
    """
    jobs = min(jobs, match.deals)
    workers: dict[Connection, BaseProcess] = {}
    try:
        for job in range(jobs):
            scores, worker = _start(match, range(job + 1, match.deals + 1, jobs))
            workers[scores] = worker
        for scores in cycle(workers):
            if not (played := _next_deal(scores, workers[scores])):
                break
            yield played
        for scores, worker in workers.items():  # let each stop its bots in good order
            _next_deal(scores, worker)
    finally:
        for worker in workers.values():
            if worker.pid and worker.is_alive():
                end_family_on_windows(worker.pid)  # there `terminate` lets no clean-up run
            worker.terminate()
        for scores, worker in workers.items():
            worker.join()
            scores.close()


def _start(match: Match, numbers: range) -> tuple[Connection, BaseProcess]:
    context = multiprocessing.get_context("spawn")
    scores, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(match, numbers, sender))
    # Workers inherit this, so Ctrl-C reaches only the parent, which stops them in good order.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, handler)
        sender.close()
    return scores, worker


def _next_deal(scores: Connection, worker: BaseProcess) -> PlayedDeal | None:
    """None when the worker has played all its deals."""
    try:
        message: PlayedDeal | BotFault = scores.recv()
    except EOFError:
        worker.join()
        if worker.exitcode:
            raise BotFault(f"A match process stopped with status {worker.exitcode}.") from None
        return None
    if isinstance(message, BotFault):
        raise message
    return message


def _work(match: Match, numbers: range, scores: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    signal.signal(signal.SIGTERM, _stop)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, _stop)
    number = numbers[0]
    with suppress(BrokenPipeError):  # the parent has gone
        try:
            with (
                entrant(match.bot, match.timeout) as bot,
                entrant(match.field, match.timeout) as field,
            ):
                for number in numbers:
                    scores.send(_played(match, bot, field, number))
        except BotFault as fault:
            scores.send(BotFault(f"In deal {number}, {fault}"))
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _played(match: Match, bot: Bot, field: Bot, number: int) -> PlayedDeal:
    records: list[Record] = []
    keep = records.append if match.recorded else None
    score = play_deal(match.rules, bot, field, match.seed, number, keep)
    return PlayedDeal(score, json.Encoder().encode_lines(records))


def _stop(number: int, _frame: object) -> None:
    """Leave by an exception, so that authors' programs are stopped on the way out."""
    sys.exit(128 + number)
