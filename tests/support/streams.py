"""Reading server-sent events."""

import json


def messages(response):
    """Each server-sent message, as a dict of its fields."""
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith("text/event-stream")
    message = {}
    for line in response.iter_lines():
        if line:
            message.update([line.split(": ", 1)])
        else:
            yield message
            message = {}


def events(stream):
    return (json.loads(message["data"]) for message in stream if "event" not in message)
