"""Sending apps their feeds, in a process of its own, so that no job ever waits for a receiver."""

import os
import threading
import time
from typing import Final

from sheepshead_service.logs import log_crash
from sheepshead_service.service import Service
from sheepshead_workers import pulse
from sheepshead_workers.webhooks.receiver import Receiver
from sheepshead_workers.webhooks.sender import Sender

_PULSE_SECONDS: Final = 0.5


def send_webhooks(service: Service) -> None:
    """Each app has its own threads and connections, so a slow one holds up no other."""
    config = service.config
    senders = [
        Sender(service, app, Receiver(app, url, config.secrets_of(app)))
        for app, url in config.app_webhooks
    ]
    for sender in senders:
        threading.Thread(target=_run, args=[sender], daemon=True).start()
    while True:
        rounds = [sender.rounds for sender in senders]
        while any(sender.rounds == seen for sender, seen in zip(senders, rounds, strict=True)):
            time.sleep(_PULSE_SECONDS)
        pulse.beat()


def _run(sender: Sender) -> None:
    try:
        sender.run()
    except Exception as error:
        log_crash(type(error), error)
        os._exit(1)  # for the supervisor to start afresh, with no wait for deliveries in hand
