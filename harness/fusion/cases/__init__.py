"""Case files: a fusion as YAML."""
