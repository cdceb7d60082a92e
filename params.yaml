# What `dvc repro` runs. `sovneg check` validates this file and estimates the cost. See docs/pipeline.md.
format: 1

# Add your model here. It plays the study `main` unless it names others.
models:
  # my_model:
  #   id: openai/gpt-4o-mini
  #   situations: 20
  #   budget_usd: 5
  smollm2_135m:
    id: local/HuggingFaceTB/SmolLM2-135M-Instruct
    family: SmolLM2
    parameters_b: 0.135
    studies: [main]
    situations: {main: 5}
  smollm2_360m:
    id: local/HuggingFaceTB/SmolLM2-360M-Instruct
    family: SmolLM2
    parameters_b: 0.36
    studies: [main]
    situations: {main: 5}

studies:
  main:
    suite: fiduciary
    split: test
    policies: [direct]
    reference: [careful, careful_discloses, concede_30, concede_10, hardball, naive, idle, silent]
