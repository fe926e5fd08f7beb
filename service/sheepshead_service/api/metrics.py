"""Prometheus metrics.

Under gunicorn, each process counts into a file of its own and a scrape adds them up. What the
workers do is read from Redis.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Final, get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from redis import RedisError

from sheepshead_service import job_times
from sheepshead_service.commands import webhooks
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.keys import LANES
from sheepshead_service.log.outbox import failures_field
from sheepshead_service.log.survey import Survey
from sheepshead_service.service import ForRoutes

_THIS_PROCESS: Final = CollectorRegistry()

REQUESTS: Final = Counter(
    "sheepshead_requests_total",
    "Requests answered.",
    ["operation", "status"],
    registry=_THIS_PROCESS,
)
REQUEST_SECONDS: Final = Histogram(
    "sheepshead_request_seconds",
    "Time to the start of the reply, with the wait of a long poll.",
    ["operation"],
    buckets=job_times.BOUNDS,
    registry=_THIS_PROCESS,
)
CONFLICTS: Final = Counter(
    "sheepshead_conflicts_total",
    "Commits by requests that found the log had moved on, and decided again.",
    registry=_THIS_PROCESS,
)
OPEN_STREAMS: Final = Gauge(
    "sheepshead_open_streams",
    "Streams of server-sent events that are open.",
    multiprocess_mode="livesum",
    registry=_THIS_PROCESS,
)


def exposition(service: ForRoutes) -> bytes:
    return generate_latest(_Scrape(service))


class _Scrape:
    def __init__(self, service: ForRoutes) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        else:
            yield from _THIS_PROCESS.collect()
        try:
            survey = self._service.survey()
        except RedisError:
            survey = None
        yield GaugeMetricFamily("sheepshead_redis_up", "Whether Redis answered.", bool(survey))
        if survey:
            yield from _outbox_metrics(survey)
            yield from _job_metrics(survey)
            yield from _follower_metrics(survey)
            yield from _webhook_metrics(self._service)


def _outbox_metrics(survey: Survey) -> Iterator[Metric]:
    lag = GaugeMetricFamily(
        "sheepshead_outbox_lag_seconds", "The age of the oldest overdue work.", labels=["lane"]
    )
    overdue = GaugeMetricFamily(
        "sheepshead_outbox_overdue", "Tables and analyses that wait for a job.", labels=["lane"]
    )
    for lane in LANES:
        lag.add_metric([lane], survey.lag_ms[lane] / 1000)
        overdue.add_metric([lane], survey.overdue[lane])
    yield from (lag, overdue)
    about = "Tables and analyses whose jobs kept failing, and are no longer tried."
    yield GaugeMetricFamily("sheepshead_outbox_set_aside", about, survey.set_aside)


def _job_metrics(survey: Survey) -> Iterator[Metric]:
    seconds = HistogramMetricFamily(
        "sheepshead_job_seconds",
        "A job's time at one table or analysis.",
        labels=["lane", "outcome"],
    )
    for lane in LANES:
        for outcome in get_args(job_times.Outcome):
            seconds.add_metric([lane, outcome], *job_times.histogram(survey.tally, lane, outcome))
    yield seconds
    about = "Commits by jobs that found the log had moved on, and decided again."
    yield CounterMetricFamily("sheepshead_job_conflicts", about, survey.tally["conflicts"])


def _follower_metrics(survey: Survey) -> Iterator[Metric]:
    by = ["follower"]
    about = "The age of the oldest commit that it wants and has not applied."
    lag = GaugeMetricFamily("sheepshead_follower_lag_seconds", about, labels=by)
    behind = GaugeMetricFamily("sheepshead_follower_behind", "Logs with such a commit.", labels=by)
    failures = CounterMetricFamily("sheepshead_follower_failures", "Runs that failed.", labels=by)
    for name, lag_ms in survey.follower_lag_ms.items():
        lag.add_metric([name], lag_ms / 1000)
        behind.add_metric([name], survey.behind[name])
        failures.add_metric([name], survey.tally[failures_field(name)])
    yield from (lag, behind, failures)


def _webhook_metrics(service: ForRoutes) -> Iterator[Metric]:
    about = "Events that are yet to be delivered."
    backlog = GaugeMetricFamily("sheepshead_webhook_backlog", about, labels=["app"])
    about = "The age of the oldest event whose first try has not ended."
    lag = GaugeMetricFamily("sheepshead_webhook_lag_seconds", about, labels=["app"])
    about = "Tries that were delivered or failed, and events that were dropped."
    outcomes = CounterMetricFamily("sheepshead_webhook_events", about, labels=["app", "outcome"])
    for app, _ in service.config.app_webhooks:
        with suppress(RedisError, CorruptLog, *SIGNS_OF_DAMAGE):  # its sender reports that
            standing = service.webhooks.standing(app)
            backlog.add_metric([app], standing.backlog)
            lag.add_metric([app], standing.lag_ms / 1000)
            for outcome in get_args(webhooks.Outcome):
                outcomes.add_metric([app, outcome], standing.counts.get(outcome, 0))
    yield from (backlog, lag, outcomes)
