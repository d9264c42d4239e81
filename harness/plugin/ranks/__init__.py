"""This package makes several ranks act as one pytest run, whoever starts them."""
