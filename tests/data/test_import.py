import gzip
import io
import json
import random
import zlib

import pytest
from redis import RedisError

from sheepshead_service.data import archive
from sheepshead_service.data.importing import import_
from sheepshead_service.data.watcher import DataError, Watcher
from tests.support.stored import contents, exported, imported, service_on


@pytest.fixture
def data(service, club):
    return exported(service)


def refusal(target, data):
    with pytest.raises(DataError) as caught:
        imported(target, data)
    assert target.redis.dbsize() == 0
    assert "\n" not in str(caught.value)
    return str(caught.value)


def rewritten(data, change):
    """With right checksums, by the recipe in the manual, as another program might write it."""
    lines = [json.loads(line) for line in data.splitlines()]
    change(lines)
    check, text = 0, b""
    for line in lines:
        body = json.dumps({key: line[key] for key in line if key != "check"})[:-1].encode()
        check = zlib.crc32(body, check)
        text += body + f',"check":"{check:08x}"}}\n'.encode()
    return text


SAVED_AS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "utf-16": lambda data: data.decode().encode("utf-16"),
    "utf-16-be": lambda data: ("\ufeff" + data.decode()).encode("utf-16-be"),
    "utf-32": lambda data: data.decode().encode("utf-32"),
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b" \n\n"),
    "no last newline": bytes.rstrip,
    "gzip": gzip.compress,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_saved_another_way_gives_the_same_data(service, target, data, form):
    imported(target, SAVED_AS[form](data))
    assert contents(target.redis) == contents(service.redis)


def test_a_file_cut_anywhere_is_refused_with_the_line(target, data):
    ends = [index + 1 for index, byte in enumerate(data[:-1]) if byte == 10]
    rng = random.Random(0)
    for size in (ends[0], ends[-1], len(data) - 2, *rng.sample(range(40, len(data) - 1), 25)):
        message = refusal(target, data[:size])
        assert message.startswith(f"Line {len(data[:size].splitlines())}: ")
        assert "cut short" in message


def test_a_changed_byte_anywhere_is_refused_with_the_line(target, data):
    for index in random.Random(0).sample(range(len(data)), 60):
        damaged = data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]
        line = data[:index].count(b"\n") + 1
        assert refusal(target, damaged).startswith(f"Line {line}: ")


@pytest.mark.parametrize("order", [(), (10, 10), (11, 10)], ids=["lost", "twice", "swapped"])
def test_a_line_out_of_place_is_refused(target, data, order):
    lines = data.splitlines(keepends=True)
    lines[10:11] = [lines[index] for index in order]
    line = 12 if order == (10, 10) else 11
    assert refusal(target, b"".join(lines)).startswith(f"Line {line}: The checksum is wrong")


def test_two_exports_in_one_file_are_refused(target, data):
    assert "more after the end" in refusal(target, data + data)


def test_damaged_gzip_is_refused(target, data):
    packed = gzip.compress(data)
    for damaged in (packed[:-4], packed[: len(packed) // 2], packed[:2], packed[:-8] + bytes(8)):
        assert "gzip data is cut short or damaged" in refusal(target, damaged)


@pytest.mark.parametrize(
    "foreign", [b"REDIS0010\xfa\x00", b'{"format": 1}', b"a,b\n1,2\n", b"[" * 9999]
)
def test_a_foreign_file_is_refused(target, foreign):
    assert refusal(target, foreign) == "Line 1: This is not a file that `sheepshead export` wrote."


def test_an_empty_file_is_refused(target):
    assert refusal(target, b"") == refusal(target, b"\n\n") == "The file is empty."


def test_an_endless_line_is_refused(target):
    assert "No export has a line over" in refusal(target, b"x" * (archive.MAX_LINE + 1))


@pytest.mark.parametrize("field", ["format", "table", "tournament"])
def test_a_newer_file_is_refused_whatever_its_checksums(target, data, field):
    message = refusal(
        target, data.replace(b'"%b":2' % field.encode(), b'"%b":3' % field.encode(), 1)
    )
    assert "format 3, and this release reads up to 2. Upgrade" in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda lines: lines[2]["event"].update(type="juggled"),
            "Line 3: This release cannot read",
        ),
        (lambda lines: lines[1].update(kind="league"), "Line 2: league:"),
        (lambda lines: lines[1].update(id="a}b"), "Line 2: This is not a line of an export"),
        (lambda lines: lines.insert(3, lines[2]), "Line 4: Entry 1 is out of order."),
        (lambda lines: lines.pop(1), "Line 2: This line does not follow a log."),
        (lambda lines: lines.insert(2, lines[1]), "is in the file twice."),
        (lambda lines: lines.insert(1, lines[0]), "Line 2: An export has only one header."),
        (lambda lines: lines[-1].update(logs=9), "does not hold what its last line counts"),
    ],
)
def test_a_file_that_another_program_got_wrong_is_refused(target, data, change, cause):
    assert cause in refusal(target, rewritten(data, change))


def test_a_file_that_another_program_got_right_is_imported(target, data, club):
    imported(target, rewritten(data, lambda lines: lines[0].update(note="mended")))
    assert target.table_log.load(club.done.id).state == club.done.table


def test_a_redis_with_one_player_is_not_empty(target, data):
    target.players.sign_up("Cy")
    before = contents(target.redis)
    with pytest.raises(DataError, match="Import into an empty one"):
        imported(target, data)
    assert contents(target.redis) == before


def test_other_keys_do_not_stand_in_the_way(target, data):
    target.redis.set("another:program", "1")
    imported(target, data)
    assert target.redis.get("another:program") == b"1"


class Interrupting(Watcher):
    def __init__(self, doing, after):
        super().__init__()
        self.doing, self.after = doing, after

    def track(self, items, doing, total=None):
        for count, item in enumerate(items):
            if (doing, count) == (self.doing, self.after):
                raise KeyboardInterrupt
            yield item


@pytest.mark.parametrize(
    "when", [("Writing", 0), ("Writing", 2), ("Writing", 4), ("Rebuilding", 1)]
)
def test_an_interrupted_import_is_finished_by_running_it_again(service, target, data, when):
    with pytest.raises(KeyboardInterrupt):
        import_(target, io.BytesIO(data), Interrupting(*when))
    imported(target, data)
    assert contents(target.redis) == contents(service.redis)


def test_half_an_import_is_neither_mixed_with_another_nor_exported(service, target, data):
    with pytest.raises(KeyboardInterrupt):
        import_(target, io.BytesIO(data), Interrupting("Writing", 2))
    service.players.sign_up("Cy")
    for job in (lambda: imported(target, exported(service)), lambda: exported(target)):
        with pytest.raises(DataError, match="Import that file again to finish it"):
            job()


def test_an_import_that_fills_redis_is_finished_once_there_is_room(service, redis_server, data):
    small = service_on(redis_server.url)

    class Filling(Watcher):
        def track(self, items, doing, total=None):
            for count, item in enumerate(items):
                if (doing, count) == ("Writing", 1):
                    small.redis.config_set("maxmemory", 1)
                yield item

    with pytest.raises(RedisError, match="maxmemory"):
        import_(small, io.BytesIO(data), Filling())
    assert len(small.redis.keys("*:log")) == 1
    small.redis.config_set("maxmemory", 0)
    imported(small, data)
    assert contents(small.redis) == contents(service.redis)
