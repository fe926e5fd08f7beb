"""Writing `openapi.yaml` from the operations, their request schemas and their reply types."""

from sheepshead_service.api.spec.document import document
from sheepshead_service.api.spec.layout import as_yaml


def spec_yaml() -> str:
    return as_yaml(document())
