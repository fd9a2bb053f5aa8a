"""The subcommands of `netres`, one to a module."""
