"""This package takes one fusion from inputs to verdict, and saves it if it fails."""
