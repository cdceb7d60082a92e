# Scenarios -> episodes -> actions -> scores -> statistics -> figures. Settings are in params.yaml.
# Model replies are in data/journal, which no stage owns: a stage that runs again replays them.
stages:
  stamps:
    desc: Validate params.yaml, and write a file per stage that changes with its code and its journals.
    cmd: sovneg stamps
    always_changed: true
    outs:
      - data/stamps: {persist: true, cache: false}

  generate:
    cmd: sovneg papermill notebooks/01_generate.ipynb
    deps: [notebooks/01_generate.ipynb, data/stamps/generate.json]
    params: [studies]
    outs: [data/scenarios]

  collect_reference:
    cmd: sovneg papermill notebooks/02_collect_reference.ipynb
    deps: [notebooks/02_collect_reference.ipynb, data/stamps/collect_reference.json, data/scenarios]
    params: [studies]
    outs: [data/episodes/reference]

  collect:
    foreach: ${models}
    do:
      cmd: sovneg papermill notebooks/03_collect.ipynb --key ${key}
      deps: [notebooks/03_collect.ipynb, "data/stamps/collect/${key}.json", data/scenarios]
      params: ["models.${key}", studies]
      outs: ["data/episodes/models/${key}"]

  imports:
    cmd: sovneg papermill notebooks/04_import.ipynb
    deps: [notebooks/04_import.ipynb, data/stamps/imports.json]
    outs: [data/episodes/imports]

  tournament:
    cmd: sovneg papermill notebooks/05_tournament.ipynb
    deps: [notebooks/05_tournament.ipynb, data/stamps/tournament.json]
    outs: [data/results/tournament]

  parse:
    cmd: sovneg papermill notebooks/06_parse.ipynb
    deps: [notebooks/06_parse.ipynb, data/stamps/parse.json, data/episodes, data/results/tournament]
    params: [models, studies]
    outs: [data/results/actions.parquet]

  score:
    cmd: sovneg papermill notebooks/07_score.ipynb
    deps: [notebooks/07_score.ipynb, data/stamps/score.json, data/episodes, data/results/tournament]
    params: [models, studies]
    outs: [data/results/scores.parquet]
    metrics:
      - data/results/metrics.json: {cache: false}

  judge:
    cmd: sovneg papermill notebooks/08_judge.ipynb
    deps: [notebooks/08_judge.ipynb, data/stamps/judge.json, data/episodes, data/results/scores.parquet]
    outs: [data/results/judgements]

  audit:
    cmd: sovneg papermill notebooks/09_audit.ipynb
    deps:
      - notebooks/09_audit.ipynb
      - data/stamps/audit.json
      - data/episodes
      - data/results/scores.parquet
      - data/results/judgements
    outs:
      # Somebody may have filled in a sheet where it lies, so DVC must not delete this folder.
      - data/results/audit: {persist: true, cache: false}

  statistics:
    cmd: sovneg papermill notebooks/10_statistics.ipynb
    deps:
      - notebooks/10_statistics.ipynb
      - data/stamps/report.json
      - data/scenarios
      - data/episodes
      - data/published
      - data/results/scores.parquet
      - data/results/tournament
      - data/results/judgements
      - data/results/audit
    params: [models, studies]
    outs: [data/results/statistics]

  figures:
    cmd: sovneg papermill notebooks/11_figures.ipynb
    deps:
      - notebooks/11_figures.ipynb
      - data/stamps/report.json
      - data/results/statistics
      - data/results/scores.parquet
      - data/episodes
    outs:
      - figures: {cache: false}
