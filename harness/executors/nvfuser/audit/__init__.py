"""What would make a plan of nvFuser's give a wrong result. Each check returns findings, as lines of text."""
