"""The detectors, a folder each. base.py has their interface, and registry.py lists the built-in ones."""
