"""Models that score claims: NLI classifiers with their adapters and calibration, MiniCheck, and plug-ins."""
