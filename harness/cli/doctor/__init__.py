"""What works on this machine. Each check runs in a process of its own kind, so a crash is a finding."""
