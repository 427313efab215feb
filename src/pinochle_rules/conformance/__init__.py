"""The conformance suite: its cases, the line protocol, and a runner for any program."""
