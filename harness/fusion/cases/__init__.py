"""Case files: a fusion as YAML."""

#: What marks a file as a case, where whole folders are searched.
SUFFIXES = (".case.yaml", ".case.yml", ".case.json")
