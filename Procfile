release: ml-triage migrate
web: ml-triage serve
worker: ml-triage worker
