import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("FLOE_TEST_PLATFORM", "offscreen")

pytest.register_assert_rewrite("tests.support.window")  # A failure in a helper then shows its values too.

settings.register_profile(
    "floe",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("floe")
