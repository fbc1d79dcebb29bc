from tests.browser.phone.conftest import new_phone  # noqa: F401
