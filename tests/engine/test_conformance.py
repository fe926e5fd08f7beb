import json

import msgspec

from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee
from tests.support.conformance import answers, cases, expected, needs_cases


@needs_cases
def test_every_hand_with_a_known_answer_agrees():
    for case in cases():
        verdict = json.loads(msgspec.json.encode(referee(read_record(json.dumps(case["record"])))))
        assert answers(verdict, case["expect"]) == expected(case), case["name"]
