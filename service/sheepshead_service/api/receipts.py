"""Asking for a receipt, and sending one."""

from typing import Final

from flask import Response
from marshmallow import Schema

from sheepshead_service.api.call import json_reply
from sheepshead_service.api.schemas.fields import QueryFlag

HEADER: Final = "Sheepshead-Receipt"


class ReceiptQuery(Schema):
    receipt = QueryFlag(f"Ask for a `{HEADER}` header.", load_default=False)


def with_receipt(content: object, receipt: str | None, status: int = 200) -> Response:
    response = json_reply(content, status)
    if receipt:
        response.headers[HEADER] = receipt
    return response
