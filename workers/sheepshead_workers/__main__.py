"""One process of `sheepshead worker`: `dispatcher`, `webhooks`, or a worker's lanes."""

import sys

from sheepshead_service.config import Config
from sheepshead_service.keys import LANES
from sheepshead_service.logs import start_logging
from sheepshead_service.service import Service
from sheepshead_workers.dispatcher import Dispatcher
from sheepshead_workers.worker import work

if __name__ == "__main__":
    config = Config.from_env()
    start_logging(config.log_level)
    if sys.argv[1:] == ["dispatcher"]:
        Dispatcher(Service(config)).run()
    elif sys.argv[1:] == ["webhooks"]:
        from sheepshead_workers.webhooks import send_webhooks  # only it needs an HTTP client

        send_webhooks(Service(config))
    else:
        work(config, [lane for name in sys.argv[1:] for lane in LANES if lane == name])
