"""The `floe` command. Only the window imports Qt."""

import sys

from core.cli import arguments


def main() -> int:
    if sys.platform == "win32":
        from desktop.startup import windows

        return windows.start(_run)
    return _run()


def _run() -> int:
    options = arguments.parse(sys.argv[1:])
    if options.command:
        from core.cli.main import run

        return run(options)
    if sys.platform == "win32":
        from desktop.startup import windows

        windows.own_taskbar_button()
    from desktop.startup.launch import launch

    return launch(options.file, options.game)


if __name__ == "__main__":
    sys.exit(main())
