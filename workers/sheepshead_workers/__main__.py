"""One process of `sheepshead worker`: `dispatcher`, or the lanes that a worker serves."""

import sys
from collections.abc import Iterator

from sheepshead_service.config import Config
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.log.due_news import DueNews
from sheepshead_service.logs import start_logging
from sheepshead_service.service import Service
from sheepshead_workers import pulse
from sheepshead_workers.dispatcher import Dispatcher
from sheepshead_workers.worker import work


class _PulsingNews(DueNews):
    def hear(self, seconds: float) -> Iterator[tuple[Lane, int, int]]:
        pulse.beat()
        return super().hear(min(seconds, 1))


class _PulsingService(Service):
    """Each round of the dispatcher listens for news or, in an outage, subscribes again."""

    def due_news(self) -> DueNews:
        pulse.beat()
        return _PulsingNews(self.redis)


if __name__ == "__main__":
    config = Config.from_env()
    start_logging(config.log_level)
    if sys.argv[1:] == ["dispatcher"]:
        Dispatcher(_PulsingService(config)).run()
    else:
        work(config, [lane for name in sys.argv[1:] for lane in LANES if lane == name])
