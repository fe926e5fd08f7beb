"""Taking back the memory that a Redis wastes on packed logs when it loads plain commands.

It sets aside 4 KB for each stream that it adds to, which is more than all the rest of a short
table. A copy of the stream has no such room, and nor has one that is loaded from a snapshot.
"""

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.data import inventory
from sheepshead_service.log.batches import batches
from sheepshead_service.redis.scripts import script


def shrink_stubs(redis: Redis) -> None:
    """For one server, and not for a Cluster: each script takes many logs."""
    shrink = script(redis, "log/stub", "data/shrink")
    logs = [keys.of_subject(str(subject), "log") for subject in inventory.subjects(redis)]
    for names, _ in batches((log, keys.draft(log)) for log in logs):
        shrink(list(map(str, names)))
