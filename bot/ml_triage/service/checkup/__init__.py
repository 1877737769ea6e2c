"""What `ml-triage doctor` checks. No check changes anything."""
