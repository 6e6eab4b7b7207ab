"""The `floe` command. Only the window imports Qt."""

import sys

from core.cli import arguments


def main() -> int:
    options = arguments.parse(sys.argv[1:])
    if options.command:
        from core.cli.main import run

        return run(options)
    from desktop.startup.launch import launch

    return launch(options.file, options.game)


if __name__ == "__main__":
    sys.exit(main())
