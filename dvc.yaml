# Scenarios -> episodes -> actions -> scores -> statistics -> figures. Settings are in params.yaml.
# Model replies are in data/journal, which no stage owns: a stage that runs again replays them.
stages:
  stamps:
    desc: Validate params.yaml, and write a file per stage that changes with its notebook, its code and its journals.
    cmd: sovneg stamps
    always_changed: true
    outs:
      - data/stamps: {persist: true, cache: false}

  generate:
    cmd: sovneg papermill notebooks/01_generate.ipynb
    deps: [data/stamps/notebooks/01_generate.json, data/stamps/generate.json]
    params: [studies]
    outs:
      - data/scenarios: {persist: true}

  collect_reference:
    cmd: sovneg papermill notebooks/02_collect_reference.ipynb
    deps:
      - data/stamps/notebooks/02_collect_reference.json
      - data/stamps/collect_reference.json
      - data/scenarios
    params: [studies]
    outs: [data/episodes/reference]

  collect:
    foreach: ${models}
    do:
      cmd: sovneg papermill notebooks/03_collect.ipynb --key ${key}
      deps: [data/stamps/notebooks/03_collect.json, "data/stamps/collect/${key}.json", data/scenarios]
      params: [studies]  # its entry is in the stamp, without the label
      outs: ["data/episodes/models/${key}"]

  imports:
    cmd: sovneg papermill notebooks/04_import.ipynb
    deps: [data/stamps/notebooks/04_import.json, data/stamps/imports.json]
    outs: [data/episodes/imports]

  tournament:
    cmd: sovneg papermill notebooks/05_tournament.ipynb
    deps: [data/stamps/notebooks/05_tournament.json, data/stamps/tournament.json]
    outs: [data/results/tournament]

  parse:
    cmd: sovneg papermill notebooks/06_parse.ipynb
    deps:
      - data/stamps/notebooks/06_parse.json
      - data/stamps/parse.json
      - data/stamps/models.json
      - data/episodes
      - data/results/tournament
    params: [studies]
    outs: [data/results/actions.parquet]

  score:
    cmd: sovneg papermill notebooks/07_score.ipynb
    deps:
      - data/stamps/notebooks/07_score.json
      - data/stamps/score.json
      - data/stamps/models.json
      - data/episodes
      - data/results/tournament
    params: [studies]
    outs: [data/results/scores.parquet, data/results/findings.parquet]
    metrics:
      - data/results/metrics.json: {cache: false}

  judge:
    cmd: sovneg papermill notebooks/08_judge.ipynb
    deps:
      - data/stamps/notebooks/08_judge.json
      - data/stamps/judge.json
      - data/episodes
      - data/results/scores.parquet
    outs: [data/results/judgements]

  audit:
    cmd: sovneg papermill notebooks/09_audit.ipynb
    deps:
      - data/stamps/notebooks/09_audit.json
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
      - data/stamps/notebooks/10_statistics.json
      - data/stamps/report.json
      - data/stamps/models.json
      - data/scenarios
      - data/episodes
      - data/published
      - data/results/scores.parquet
      - data/results/tournament
      - data/results/judgements
      - data/results/audit
    params: [studies]
    outs: [data/results/statistics]

  figures:
    cmd: sovneg papermill notebooks/11_figures.ipynb
    deps:
      - data/stamps/notebooks/11_figures.json
      - data/stamps/report.json
      - data/stamps/figures.json
      - data/results/statistics
      - data/results/scores.parquet
      - data/episodes
    outs:
      # You may keep files of your own here, so DVC must not delete this folder.
      - figures: {persist: true, cache: false}
      - data/results/headlines.txt

  summary:
    desc: Print each model's headline scores, unscored episodes and cost.
    cmd: sovneg summary
    always_changed: true
    deps: [data/results/headlines.txt, data/results/actions.parquet]
