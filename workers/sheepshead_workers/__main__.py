"""One process of `sheepshead worker`: `dispatcher`, or the lanes that a worker serves."""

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
    else:
        work(config, [lane for name in sys.argv[1:] for lane in LANES if lane == name])
