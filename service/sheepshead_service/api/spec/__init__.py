"""Writing `openapi.yaml` from the operations, their request schemas and their reply types."""

from sheepshead_service.api.spec.document import spec_yaml

__all__ = ["spec_yaml"]
