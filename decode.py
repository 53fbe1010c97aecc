"""Summarize clusters, or check existing summaries. See `python decode.py --help`."""

from fadco.cli.decode import main

if __name__ == "__main__":
    main()
