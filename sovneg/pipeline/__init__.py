"""The stages of `dvc repro`. Each notebook calls one of them."""
