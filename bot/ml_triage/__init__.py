"""ml-triage. Its public interfaces are the commands, settings and routes; every module is internal."""
