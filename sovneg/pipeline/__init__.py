"""The stages of `dvc repro`. The notebooks hold their method, and this package their files and bookkeeping."""
