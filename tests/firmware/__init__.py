import pytest

pytest.register_assert_rewrite("firmware.device", "firmware.table")
