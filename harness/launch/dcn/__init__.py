"""This package imitates a slow data-centre network, with a namespace for each slice and a rate limit."""
