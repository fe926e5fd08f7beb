"""What a job does for the subject of its lease."""

from collections.abc import Callable
from typing import Any, Final

from redis import RedisError

from sheepshead_service.kinds.pool_log import PoolLog
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.kinds.tournament_log import TournamentLog
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers import analyses
from sheepshead_workers.chores import Chores
from sheepshead_workers.erasing import erase_player
from sheepshead_workers.pool_chores import PoolChores
from sheepshead_workers.retention import put_away
from sheepshead_workers.table_chores import TableChores
from sheepshead_workers.tournament_chores import TournamentChores

ANALYSES: Final[dict[str, Callable[[Service, Lease, str], None]]] = {
    "hint": analyses.give_hint,
    "review": analyses.write_review,
}
CHORES: Final[dict[type, type[Chores[Any]]]] = {
    TableLog: TableChores,
    TournamentLog: TournamentChores,
    PoolLog: PoolChores,
}


def work_on(service: Service, lease: Lease) -> int | None:
    """Do what is due, and say when more will be."""
    kind, _, id = lease.subject.partition(":")
    if kind in ANALYSES:
        ANALYSES[kind](service, lease, id)
        return None
    if kind == "erasure":
        return erase_player(service, lease, id)
    return _work_on_log(service, lease)


def _work_on_log(service: Service, lease: Lease) -> int | None:
    log, id = service.logs.holding(lease.subject)
    if (snapshot := log.find(id)) is None:
        service.outbox.clear_behind(lease.subject)
        return None
    if log.kind.restart_clocks(snapshot.state):
        snapshot = log.commit(id, log.kind.restart_clocks, lease=lease).snapshot
    chores = CHORES.get(type(log), Chores)(service, lease)
    try:
        chores.do_due(snapshot.state)
    except RedisError:
        raise
    except Exception:
        # A broken chore must not starve the followers.
        service.following.catch_up(log, id, snapshot, lease.lane)
        raise
    snapshot = log.cached(id) or snapshot
    caught_up = service.following.catch_up(log, id, snapshot, lease.lane)

    # A table changes lanes when its last person leaves, and a mark can be lost in an upgrade.
    for lane, at in (due := log.kind.chores_due(snapshot.state, ())).items():
        if lane != lease.lane:
            service.outbox.mark(lease.subject, lane, at)
    if not log.kind.is_finished(snapshot.state):
        if lease.lane == "bots" and not due:  # as housekeeping's job for a log at rest is
            log.mend_checkpoint(id, snapshot)
        return chores.look_ahead(snapshot.state)
    # A follower that failed still needs the log, and has asked for another job.
    return put_away(service, lease, log, id, snapshot) if caught_up else None
