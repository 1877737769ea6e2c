"""Queues, recurring errors and monthly statistics."""
