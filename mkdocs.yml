site_name: sovneg
site_description: Measures whether a negotiating AI agent is a faithful delegate.
theme:
  name: readthedocs
  highlightjs: false  # it would be fetched from the network
extra_css: [site/manual.css]
hooks: [docs/site/reference.py]  # adds the pages under reference/, from the code
exclude_docs: |
  *.py
  __pycache__/
watch: [sovneg]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_style: null
            heading_level: 3
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Start here:
      - Overview: index.md
      - tutorial.md
      - benchmark-card.md
  - Tasks:
      - models.md
      - own-agents.md
      - own-cases.md
      - conduct.md
      - guard.md
      - gates.md
      - policies.md
      - pipeline.md
      - runs.md
      - exploring.md
      - figures.md
      - review.md
      - extending.md
  - Suites:
      - Dilemmas: dilemmas.md
      - Fiduciary: fiduciary.md
      - Sovereignty: sovereignty.md
      - Marketplace and calendar: social-reasoning.md
      - Contracts: tournament.md
  - Methods:
      - metrics.md
      - detectors.md
      - reader.md
      - statistics.md
      - performance.md
      - architecture.md
  - Reference:
      - About: reference.md
      - reference/python.md
      - reference/scores.md
      - reference/params.md
      - reference/commands.md
      - reference/policies.md
      - reference/rules.md
