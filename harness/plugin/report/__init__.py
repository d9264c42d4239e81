"""The HTML report. It is made from test reports alone, since another process may be the one to write it."""
