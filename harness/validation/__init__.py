"""The checks: what goes in, and whether what came out is right. Nothing here knows how it was computed."""
