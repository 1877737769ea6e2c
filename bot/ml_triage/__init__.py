"""ml-triage's public interfaces are its commands, settings and routes. Modules are internal."""
