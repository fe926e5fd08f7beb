import re
import subprocess
import sys

import pytest

from tests.data.shapes import stored_shapes
from tests.support.manual import ROOT
from tests.support.stored import exported, imported

PAGE = (ROOT / "docs/data.md").read_text()


def test_the_recipe_for_mending_an_export_works(service, target, club):
    [recipe] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    edited = exported(service).replace(b'"Ann"', b'"Anne"')
    mended = subprocess.run([sys.executable, "-c", recipe], input=edited, capture_output=True)
    imported(target, mended.stdout)
    assert target.players.authenticate(club.token).name == "Anne"


@pytest.mark.parametrize("name", [name for name in stored_shapes() if name.startswith("export")])
def test_every_field_of_an_export_is_described(name):
    [row] = re.findall(rf"(?m)^\| `{name.split()[1]}` \|.*", PAGE.split("## The export's")[1])
    assert set(re.findall(r"`(\w+)`", row)) >= stored_shapes()[name]["properties"].keys() - {"type"}
