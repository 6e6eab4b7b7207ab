"""What the tests of the window share. `user.User` works a real window, and `fixtures.launch` starts one."""
