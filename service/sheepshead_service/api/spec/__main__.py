"""`python -m sheepshead_service.api.spec > openapi.yaml` brings the committed spec up to date."""

import sys

from sheepshead_service.api.spec import spec_yaml

if __name__ == "__main__":
    sys.stdout.buffer.write(spec_yaml().encode())
