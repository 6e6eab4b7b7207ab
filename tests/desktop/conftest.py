from tests.support.window.fixtures import duel, environment, floe_app, foursome, hex_user, launch, launch_in, user  # noqa: F401
from tests.support.window.practise import set_clock  # noqa: F401
