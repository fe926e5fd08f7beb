from typing import Final

from marshmallow import Schema

from sheepshead_service.api.call import Call
from sheepshead_service.api.name_lists.reading import COMMAS, read_names
from sheepshead_service.api.name_lists.reply import NameList
from sheepshead_service.api.name_lists.text import ACCENTS
from sheepshead_service.api.name_lists.workbook import MAX_SHEETS
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import Choice, Matching, QueryWhole

routes = Routes("names", "Reading a list of names as it was pasted, or as a spreadsheet saved it.")

MAX_LIST_BYTES: Final = 512 * 1024


class NameListQuery(Schema):
    columns = Matching(
        "(all|[1-9][0-9]?(,[1-9][0-9]?){0,2})",
        "`all`, or up to three columns' numbers with commas between them",
        "The columns to join into a name, from 1, such as `3,2`. With `all`, each cell is a name.",
    )
    commas = Choice(
        COMMAS,
        "For `Smith, Ann`: `turn` gives Ann Smith, `split` both, `keep` itself, `cut` Smith.",
    )
    accents = Choice(ACCENTS, "The encoding of a file that is not in Unicode.")
    sheet = QueryWhole(1, MAX_SHEETS, "Which of a workbook's sheets to read.")


@routes.post(
    "/v1/name-lists",
    NameList,
    auth="optional",
    query=NameListQuery(),
    body="file",
    max_bytes=MAX_LIST_BYTES,
)
def read_name_list(call: Call) -> NameList:
    """Read the names in a list.

    It takes one name a line, with or without numbers or bullets; CSV with commas, semicolons or
    tabs, in any usual encoding; or an .xlsx workbook. Headings and other columns are left out.
    Nothing is stored. `notes` says what was assumed, and `questions` how to read it another way.

    The limits are 512 KiB, 1,000 names, 5,000 lines and 50,000 cells. A workbook may unpack to
    2 MiB, and is read as far as sheet 20, row 5,000 and column 50.
    """
    call.service.limits.spend("name_lists", call.who)
    return read_names(call.body, **call.query)
