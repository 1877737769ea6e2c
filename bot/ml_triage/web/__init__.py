"""The HTTP server: webhook, pages and sign-in."""
