from typing import Annotated

from msgspec import Struct

from sheepshead.bots import BOTS
from sheepshead.options import OPTIONS, Option, make_rules
from sheepshead.rules import PRESETS, Rules
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes

routes = Routes("rules", "The presets and options that a table can be played under.")


class Rulebook(Struct):
    """Enough to draw a settings form without knowing the options."""

    presets: Annotated[dict[str, Rules], "By name, with every option spelled out."]
    options: tuple[Option, ...]
    bots: Annotated[list[str], "The house bots, weakest first."]


@routes.get("/v1/rules", Rulebook)
def get_rules(call: Call) -> Rulebook:
    """List the presets and options."""
    return Rulebook({name: make_rules(name) for name in PRESETS}, OPTIONS, list(BOTS))
