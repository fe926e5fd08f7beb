from typing import Annotated, Final

import segno
from marshmallow import Schema
from msgspec import Struct

from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import ExactText

routes = Routes("codes", "QR codes, to pass a link from a screen or a sheet of paper to a phone.")

MAX_TEXT: Final = 300


class QrCodeRequest(Schema):
    """What a QR code is to say."""

    text = ExactText(MAX_TEXT, "Usually a link.", required=True)


class QrCode(Struct):
    """A QR code, to draw at any size."""

    rows: Annotated[list[str], "A square, from the top: `1` is dark. It includes the light margin."]


@routes.post(
    "/v1/qr-codes",
    QrCode,
    auth="optional",
    body=QrCodeRequest(),
    examples={"a link": {"text": "https://example.com/replay"}},
)
def create_qr_code(call: Call) -> QrCode:
    """Make a QR code.

    The text may hold a key, so it is neither stored nor logged.
    """
    call.service.limits.spend("qr_codes", call.who)
    code = segno.make_qr(call.body["text"], error="M", encoding="utf-8")
    return QrCode(["".join(map(str, row)) for row in code.matrix_iter()])
