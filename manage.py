#!/usr/bin/env python
"""The `riverreckoning` command, for a checkout."""

from riverreckoning.cli import main

if __name__ == "__main__":
    main()
