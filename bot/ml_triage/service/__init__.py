"""The work: deliveries, jobs and imports."""
